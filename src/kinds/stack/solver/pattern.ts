/**
 * A pattern stands for a list of queues. It is a row of parts, with optional commas between them:
 * a letter, `*` for any piece, `[IJL]` for one of those, or `[^T]` for any other. After `*` or a
 * bracket, `pN` takes N different pieces in every order, and `!` takes all of them.
 */
import { InputError } from '../../../kit/errors.ts';
import { counted } from '../../../kit/words.ts';
import { longestQueue } from '../level.ts';
import { isPieceName, pieceNames } from '../pieces.ts';

const mostQueues = 200_000;

interface Part {
  pieces: string[];
  taken: number;
}

export function queuesOf(pattern: string): string[] {
  const parts = partsOf(pattern);
  if (parts.length === 0) throw new InputError('The pattern is empty. Try one such as I,*p4.');
  const length = parts.reduce((sum, { taken }) => sum + taken, 0);
  if (length > longestQueue) {
    throw new InputError(
      `The pattern gives queues of ${length} pieces, but a queue holds at most ${longestQueue}.`,
    );
  }
  let total = 1;
  for (const { pieces, taken } of parts) {
    for (let used = 0; used < taken; used++) total *= pieces.length - used;
  }
  if (total > mostQueues) {
    throw new InputError(
      `The pattern gives more than ${counted(mostQueues, 'queue')}. Fix some of its pieces, or use fewer.`,
    );
  }
  return parts
    .map(({ pieces, taken }) => ordersOf(pieces, taken))
    .reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => head + tail)));
}

function partsOf(pattern: string): Part[] {
  const tokens = pattern.matchAll(/(\*|\[[^[\]]*\])\s*(!|p\s*\d*)?|[^\s,]/giu);
  return Array.from(tokens, (token): Part => {
    const fail = (fault: string): never => {
      throw new InputError(`At character ${token.index + 1} of the pattern, ${fault}.`);
    };
    const [text, set] = token;
    if (text === '[') fail('"[" is never closed');
    const pieces = set ? piecesIn(set, fail) : [pieceOf(text, fail)];
    const suffix = token.at(2);
    if (suffix === undefined) return { pieces, taken: 1 };
    const taken = suffix === '!' ? pieces.length : Number(suffix.slice(1));
    if (taken < 1 || taken > pieces.length) {
      fail(`"p" after ${set} needs a number from 1 to ${pieces.length}`);
    }
    return { pieces, taken };
  });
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

function ordersOf(pieces: readonly string[], taken: number): string[] {
  if (taken === 0) return [''];
  return pieces.flatMap((first) => {
    const others = pieces.filter((piece) => piece !== first);
    return ordersOf(others, taken - 1).map((rest) => first + rest);
  });
}
