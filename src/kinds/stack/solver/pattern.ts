/**
 * A pattern stands for a set of queues. It is a row of parts, with optional commas between them:
 * a letter, `*` for any piece, `[IJL]` for one of those, or `[^T]` for any other. After `*` or a
 * bracket, `pN` takes N different pieces in every order, and `!` takes all of them. Several rows stand
 * between semicolons or on lines of their own, and `#` starts a comment.
 */
import { sumOf } from '../../../kit/collections.ts';
import { InputError } from '../../../kit/errors.ts';
import { counted } from '../../../kit/words.ts';
import { longestQueue } from '../level.ts';
import { isPieceName, pieceNames } from '../pieces.ts';

const mostQueues = 5_000_000;

/** One place of a queue. It may not repeat a piece from `from` up to itself. */
interface Slot {
  pieces: string;
  from: number;
}

export class Pattern {
  readonly longest: number;
  private readonly rows: Slot[][];
  /** The rows that stand for one queue, which a pasted list has by the thousand. */
  private readonly plain = new Map<string, number>();
  private readonly open: number[] = [];

  constructor(text: string) {
    const rows = [
      ...text.replace(/#.*/g, (comment) => ' '.repeat(comment.length)).matchAll(/[^;\n]+/g),
    ];
    this.rows = rows
      .map((row) => slotsOf(row[0], (at) => placeIn(text, row.index + at)))
      .filter(({ length }) => length > 0);
    if (this.rows.length === 0)
      throw new InputError('The pattern is empty. Try one such as I,*p4.');
    this.longest = this.rows.reduce((most, { length }) => Math.max(most, length), 0);
    if (this.longest > longestQueue) {
      throw new InputError(
        `The pattern gives queues of ${this.longest} pieces, but a queue holds at most ${longestQueue}.`,
      );
    }
    if (sumOf(this.rows.map(sizeOf)) > mostQueues) {
      throw new InputError(
        `The pattern gives more than ${counted(mostQueues, 'queue')}. Fix some of its pieces, or use fewer.`,
      );
    }
    this.rows.forEach((row, index) => {
      const queue = row.map(({ pieces }) => pieces).join('');
      if (queue.length > row.length) this.open.push(index);
      else if (!this.plain.has(queue)) this.plain.set(queue, index);
    });
  }

  /** A queue that several rows give counts once. */
  get total(): number {
    if (this.rows.length === 1) return sizeOf(this.rows[0]);
    let total = 0;
    for (const queues = this.queues(); !queues.next().done;) total++;
    return total;
  }

  /** Each once, in the pattern's order. */
  *queues(): Generator<string> {
    for (const [index, row] of this.rows.entries()) {
      const earlier = this.open.filter((other) => other < index).map((other) => this.rows[other]);
      for (const queue of queuesOf(row)) {
        const isNew =
          index === 0 ||
          ((this.plain.get(queue) ?? index) >= index &&
            !earlier.some((other) => gives(other, queue)));
        if (isNew) yield queue;
      }
    }
  }
}

function sizeOf(row: readonly Slot[]): number {
  return row.reduce((size, { pieces, from }, at) => size * (pieces.length - (at - from)), 1);
}

function gives(row: readonly Slot[], queue: string): boolean {
  return (
    row.length === queue.length &&
    row.every(
      ({ pieces, from }, at) => pieces.includes(queue[at]) && queue.indexOf(queue[at], from) === at,
    )
  );
}

/** Counts through the slots like an odometer. */
function* queuesOf(row: readonly Slot[]): Generator<string> {
  const chosen = row.map(() => -1);
  const heads = [''];
  for (let at = 0; at >= 0;) {
    const { pieces, from } = row[at];
    const piece = pieces.charAt(++chosen[at]);
    if (piece === '') chosen[at--] = -1;
    else if (heads[at].includes(piece, from)) continue;
    else if (at === row.length - 1) yield heads[at] + piece;
    else heads[at + 1] = heads[at++] + piece;
  }
}

function placeIn(text: string, offset: number): string {
  const lines = text.slice(0, offset + 1).split('\n');
  return `${text.includes('\n') ? `line ${lines.length}, ` : ''}character ${lines[lines.length - 1].length}`;
}

function slotsOf(row: string, placeOf: (offset: number) => string): Slot[] {
  const slots: Slot[] = [];
  for (const token of row.matchAll(/(\*|\[[^[\]]*\])\s*(!|p\s*\d*)?|[^\s,"']/giu)) {
    const fail = (fault: string): never => {
      throw new InputError(`At ${placeOf(token.index)} of the pattern, ${fault}.`);
    };
    const [text, set] = token;
    if (text === '[') fail('"[" is never closed');
    const pieces = (set ? piecesIn(set, fail) : [pieceOf(text, fail)]).join('');
    const suffix = token.at(2) ?? 'p1';
    const taken = suffix === '!' ? pieces.length : Number(suffix.slice(1));
    if (taken < 1 || taken > pieces.length) {
      fail(`"p" after ${set} needs a number from 1 to ${pieces.length}`);
    }
    slots.push(...Array<Slot>(taken).fill({ pieces, from: slots.length }));
  }
  return slots;
}

function piecesIn(set: string, fail: (fault: string) => never): string[] {
  if (set === '*') return [...pieceNames];
  const inner = set.slice(1, -1).replace(/[\s,]/g, '');
  const isNegated = inner.startsWith('^');
  const named = [...inner.slice(isNegated ? 1 : 0)].map((letter) => pieceOf(letter, fail));
  if (new Set(named).size < named.length) fail(`${set} names a piece twice`);
  const pieces = isNegated ? pieceNames.filter((piece) => !named.includes(piece)) : named;
  return pieces.length > 0 ? pieces : fail(`${set} leaves no piece to choose`);
}

function pieceOf(letter: string, fail: (fault: string) => never): string {
  const piece = letter.toUpperCase();
  return isPieceName(piece) ? piece : fail(`"${letter}" is not one of ${pieceNames.join('')}`);
}
