import { tiers, type Tier } from '../../../kit/analysis.ts';
import { clamped } from '../../../kit/collections.ts';
import type { Control } from '../../../kit/control.ts';
import type { Brief } from '../../../kit/design/brief.ts';
import { LockConflict, lockGuardOf, lockOf, withLocks } from '../../../kit/design/locks.ts';
import { designOf, type Plan } from '../../../kit/design/search.ts';
import { InputError } from '../../../kit/errors.ts';
import { cellsIn, type Area } from '../../../kit/grid.ts';
import { seededRandom, type Random } from '../../../kit/random.ts';
import { counted } from '../../../kit/words.ts';
import { analyse } from '../analyse.ts';
import { cellsNeeded, pieceSize } from '../demand.ts';
import { matrixOf, paintedField, pieceCountOf, type StackLevel } from '../level.ts';
import { lockedLetters, lockedPieces, lockedValuesOf } from '../locks.ts';
import { placeOf } from '../matrix.ts';
import { matrixHeight, matrixWidth } from '../pieces.ts';
import { allNeeds, techniqueNames, usesIn } from '../rating/rating.ts';
import { rulesOf } from '../rules.ts';
import type { Need } from '../types.ts';
import { StackDraft, type Workbench } from './draft.ts';
import { freshLevel, setUpOf, styles, type Style, type Terms } from './fresh.ts';
import { generatorOptions, mostPieces, termsOf, usualCount, type Options } from './options.ts';
import { clearingQueue, randomQueue } from './queues.ts';

type Request = Options & Brief<StackLevel>;

/** For each tier, a number of pieces at which it is common. */
const usualCounts: Record<Tier, number> = { easy: 2, steady: 3, tricky: 4, hard: 6, expert: 7 };

/** Long queues get fewer drafts, so that a hopeless request ends soon at any length. */
const piecesDrafted = 3000;
const mostDrafts = 300;
const changesPerRound = 12;
const mostCheckpoints = 3000;

const needNamed = (name?: string): Need | undefined =>
  allNeeds.find((need) => techniqueNames[need] === name);

const frameOf = ({ field }: StackLevel): Area => ({
  top: matrixHeight - field.length,
  left: 0,
  width: matrixWidth,
  height: field.length,
});
const isMirrored = ({ field }: StackLevel): boolean =>
  field.every((row) =>
    [...row].every((letter, at) => (letter === '_') === (row.at(-1 - at) === '_')),
  );

/** Each is a little harder than the one before. */
const lessons: Record<string, Partial<Request>> = {
  Hold: { pieces: 2, between: [0, 0.5] },
  Tuck: { pieces: 2, between: [0.6, 1.5] },
  Kick: { pieces: 2, between: [1.6, 2.3] },
  'Half Turn': { pieces: 3, between: [2.4, 2.9] },
  'T-Spin': { pieces: 1, between: [2.9, 3.5] },
};

export const design = designOf({
  label: 'Stack',
  generatorOptions,
  techniques: allNeeds.map((need, grade) => ({ name: techniqueNames[need], grade })),
  planOf,
  analyse,
  usesOf: ({ walk }) => usesIn(walk),
  frameOf,
  isSymmetric: isMirrored,
  lockedValuesOf,
  symmetries: ['mirror'],
  keptUnlocked: 'field',
  locksForLikeness(level, random) {
    const open = random.below(matrixWidth - 3);
    return cellsIn(frameOf(level))
      .filter(([, column]) => column < open || column > open + 3)
      .map((cell) => lockOf('cell', cell));
  },
  lessonFor: (name) => lessons[name],
});

function termsFor({ from, goal, rules, needs }: Request): Terms {
  const need = needNamed(needs);
  const names = [...(rules ?? []), ...(need === 'half-turn' && !rules ? ['half-turn'] : [])];
  const asked = termsOf(goal ?? (need === 'spin' && !from ? 'spin' : undefined), names);
  if (!from) return asked;
  const own = { rules: from.rules, useAll: from.useAll, startsHeld: from.held !== undefined };
  return { ...(rules ? asked : own), goal: goal ? asked.goal : from.goal };
}

/** With no locks it keeps the field. With only places of the queue locked, it finds a field for them. */
function lockedLevel(from: StackLevel): StackLevel {
  if (lockedValuesOf(from).length > 0) return from;
  const rows = from.field.length > 0 ? matrixHeight : 0;
  const all = cellsIn({ top: 0, left: 0, width: matrixWidth, height: rows });
  return withLocks(
    from,
    all.map((cell) => lockOf('cell', cell)),
  );
}

function planOf(request: Request, control: Control): Plan<StackLevel> {
  const { pieces, tier, seed, from, symmetry, unique } = request;
  if (symmetry === 'rotate')
    throw new InputError('A Stack field can be mirrored, but not rotated.');
  const terms = termsFor(request);
  const { type } = terms.goal;
  const usual = Math.ceil((tier ? usualCounts[tier] : usualCount) / (type === 'spin' ? 2 : 1));
  const random = seededRandom('stack', pieces ?? usual, tier ?? '', seed);
  const locked = from && lockedLevel(from);
  const letters = locked ? lockedLetters(locked) : [];
  const count = pieces ?? (from && locked ? countFor(locked, terms, usual) : usual);
  if (locked) refuseLocked(locked, count, symmetry !== undefined);

  const [need, atMost] = [request.needs, request.atMost].map(needNamed);
  const isSpin = type === 'spin' || need === 'spin';
  if (isSpin && atMost && atMost !== 'spin')
    throw new InputError(`A T-spin is harder than ${request.atMost}.`);
  if (!rulesOf(terms).softDrop && (isSpin || need === 'tuck')) {
    throw new InputError(
      `A ${isSpin ? 'T-spin' : 'tuck'} needs soft drop. Allow that, or ask for something else.`,
    );
  }
  if (need === 'half-turn' && !rulesOf(terms).halfTurn)
    throw new InputError('The rules allow no half turn.');
  const isFieldKept = from && letters.length >= matrixWidth * matrixHeight;
  if (
    isFieldKept &&
    type === 'clear' &&
    cellsNeeded(matrixOf(from.field), terms.goal) === Infinity
  ) {
    throw new InputError(
      'No number of pieces can clear this field, as each has four cells. Fill or erase a cell.',
    );
  }
  const isTwist = need !== undefined && need !== 'hold' && need !== 'spin';
  terms.wishes = {
    filled: letters.filter(([, letter]) => letter !== '_').map(([cell]) => cell),
    hollow: letters
      .filter(([[row], letter]) => letter === '_' && row >= frameOf(from as StackLevel).top)
      .map(([cell]) => cell),
    pieces: locked && lockedPieces(locked),
    isMirrored: symmetry !== undefined,
    twist: isTwist ? { need, rules: rulesOf(terms) } : undefined,
  };
  const keepsLocks = locked ? lockGuardOf(lockedValuesOf, locked) : () => true;
  const isLoose = from !== undefined || type === 'dig';
  const bench: Workbench = {
    isAllowed: (level) =>
      keepsLocks({ ...level, locks: locked?.locks }) && (!symmetry || isMirrored(level)),
    mostSolutions: unique || from?.mustBeUnique ? 1 : isLoose ? Infinity : Math.max(2, count),
    random,
    control,
  };
  const isBriefed = (need ?? atMost ?? from ?? symmetry) !== undefined || unique === true;
  // Only a carved field gets harder with its style. Any other must be changed towards the tier.
  const mustClimb = tier !== undefined && type !== 'clear' && type !== 'lines';
  // Most hollows make no spin, and are turned down at once.
  const rounds =
    Math.min(mostDrafts, piecesDrafted / count) * (type === 'spin' ? 40 : type === 'clear' ? 1 : 4);
  let style = tier ? tiers.indexOf(tier) : random.below(styles.length);
  return {
    subject: `Stack level of ${counted(count, 'piece')}`,
    advice: {
      untiered: 'another seed',
      tiered:
        count < usual || (count > usual && type === 'clear')
          ? `about ${counted(usual, 'piece')}`
          : 'another seed',
    },
    rounds: from ? Math.min(rounds, 2 * mostDrafts) : rounds,
    changes: Math.floor(((type === 'clear' ? 2 : 1) * piecesDrafted) / count),
    checkpoints: type === 'spin' ? mostCheckpoints / 6 : mostCheckpoints,
    patience: isBriefed || mustClimb ? changesPerRound * (from ? 3 : 1) : 0,
    first(round, rise): StackDraft | undefined {
      style = clamped(style + Math.sign(rise), 0, styles.length - 1);
      const chosen = {
        twists: isTwist ? 60 : atMost === 'hold' ? 0 : styles[style].twists,
        swaps: need === 'hold' ? 60 : styles[style].swaps,
      };
      if (from && locked) {
        const level = completed(
          { ...locked, locks: from.locks },
          count,
          terms,
          chosen,
          round,
          bench,
        );
        return level && StackDraft.of(bench, level);
      }
      const solved = freshLevel(count, chosen, random, control, terms);
      if (!solved || bench.isAllowed(solved.level)) return solved && new StackDraft(bench, solved);
      const field = symmetrical(solved.level.field, random);
      const queue = randomQueue(solved.level, solved.level.queue.length, new Map(), random);
      return StackDraft.of(bench, { ...solved.level, field, queue });
    },
  };
}

/** As many as a clear of the drawn field takes, or else as many as the level has. */
function countFor(level: StackLevel, { goal }: Terms, usual: number): number {
  const needed = Math.ceil(cellsNeeded(matrixOf(level.field), goal) / pieceSize);
  const least = Math.max(0, ...lockedPieces(level).keys()) + 1 + Number(level.held !== undefined);
  const hasField = level.field.length > 0 && needed <= mostPieces;
  if (goal.type === 'clear' && hasField) return Math.max(needed, least);
  const spare = goal.type === 'dig' ? level.field.length / 2 : 0;
  const fewest = hasField ? Math.ceil(needed + spare) : usual;
  return Math.max(
    pieceCountOf(level) >= needed || !hasField ? pieceCountOf(level) || fewest : fewest,
    least,
  );
}

function refuseLocked(level: StackLevel, count: number, mustMirror: boolean): void {
  const beyond = [...lockedPieces(level).keys()].filter((at) => at >= count);
  if (beyond.length > 0) {
    throw new LockConflict(
      `Place ${beyond[0] + 1} of the queue is locked, but the level is to have ${counted(count, 'piece')}.`,
      beyond.map((at) => lockOf('queue', at)),
    );
  }
  const isGap = new Map(lockedLetters(level).map(([cell, letter]) => [`${cell}`, letter === '_']));
  for (const [[row, column], letter] of mustMirror ? lockedLetters(level) : []) {
    const pair: [number, number][] = [
      [row, column],
      [row, matrixWidth - 1 - column],
    ];
    if (isGap.get(`${pair[1]}`) !== (letter !== '_')) continue;
    throw new LockConflict(
      `The field cannot be mirrored: ${placeOf([pair[0]])} and ${placeOf([pair[1]])} are kept, and only one is filled.`,
      pair.map((cell) => lockOf('cell', cell)),
    );
  }
}

function symmetrical(field: readonly string[], random: Random): string[] {
  const isLeft = random.below(2) === 0;
  return field.map((row) => {
    const half = [...(isLeft ? row : [...row].reverse())].slice(0, matrixWidth / 2);
    return [...half, ...half.toReversed()].join('');
  });
}

/** The level with a queue for its field. In most rounds, the cells that are not locked are drawn anew. */
function completed(
  from: StackLevel,
  count: number,
  terms: Terms,
  style: Style,
  round: number,
  { random, control }: Workbench,
): StackLevel | undefined {
  const { goal, rules, useAll, startsHeld, wishes = {} } = terms;
  const { filled = [], hollow = [], pieces = new Map(), isMirrored } = wishes;
  const isFieldKept =
    from.field.length > 0 && filled.length + hollow.length === matrixWidth * from.field.length;
  const isAsDrawn = isFieldKept || (random.below(4) === 0 && from.field.length > 0);
  const carving = isAsDrawn ? undefined : setUpOf(count, terms, style, random);
  if (!isAsDrawn && !carving) return undefined;
  let field = carving?.field ?? from.field;
  if (isMirrored && !isFieldKept) field = symmetrical(field, random);
  for (const [cell, letter] of lockedLetters(from)) field = paintedField(field, [cell], letter);

  const { intendedSolution: _, held: __, ...rest } = from;
  const level: StackLevel = { ...rest, field, goal, rules, useAll };
  if (goal !== from.goal && goal.type === 'combo') level.goal = { ...goal, clears: count };
  if (goal !== from.goal && goal.type === 'lines')
    level.goal = { ...goal, lines: field.length || 1 };
  // A piece in hold is played as if it stood before the queue.
  const shift = Number(startsHeld === true);
  const places = new Map([...pieces].map(([at, piece]) => [at + shift, piece]));
  if (startsHeld && from.held) places.set(0, from.held);
  const carved = carving?.field.join() === field.join() && places.size === 0;
  const all =
    (carved && carving.pieces.join('')) ||
    (goal.type === 'clear' &&
      round % 2 === 0 &&
      clearingQueue(level, count, places, random, control)) ||
    randomQueue(level, count, places, random);
  const held = startsHeld && { held: all[0] as StackLevel['held'], hold: true };
  return { ...level, queue: all.slice(shift), ...held };
}
