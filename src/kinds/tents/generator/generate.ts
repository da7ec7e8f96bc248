import type { Tier } from '../../../kit/analysis.ts';
import type { Cell } from '../../../kit/cell.ts';
import { clamped } from '../../../kit/collections.ts';
import type { Control } from '../../../kit/control.ts';
import { imageOf, type Brief } from '../../../kit/design/brief.ts';
import { lockOf, withLocks } from '../../../kit/design/locks.ts';
import { designOf, type Plan } from '../../../kit/design/search.ts';
import { InputError } from '../../../kit/errors.ts';
import { sizeOption, sizeWording, type GeneratorOption } from '../../../kit/generator.ts';
import { cellsWhere, type Area, type GridSize } from '../../../kit/grid.ts';
import { seededRandom } from '../../../kit/random.ts';
import { counted } from '../../../kit/words.ts';
import { analyse } from '../analyse.ts';
import { largestSide, type TentsLevel } from '../level.ts';
import { lockedIn, lockedValuesOf } from '../locks.ts';
import { usesIn } from '../rating.ts';
import { techniques, type TechniqueEntry } from '../techniques.ts';
import { TentsDraft } from './draft.ts';
import { Layout, usualTrees } from './layout.ts';
import { plant, repair } from './planting.ts';
import type { Reasoning } from './quick-logic.ts';

type Options = { size?: GridSize; trees?: number };

const usualSide = 10;

export const generatorOptions: GeneratorOption[] = [
  sizeOption({ min: 1, max: largestSide, usual: usualSide }),
  {
    name: 'trees',
    noun: 'number of trees',
    isOptional: true,
    fields: [{ name: 'trees', min: 1, max: largestSide ** 2 / 4, usual: 16 }],
    argument: { placeholder: 'number', help: 'for Tents: the number of trees' },
  },
];

/** For each tier: a side at which it is common, and the logic that its first draft may need. */
const starts: Record<Tier, { side: number; reasoning: Reasoning }> = {
  easy: { side: 7, reasoning: 'direct' },
  steady: { side: 9, reasoning: 'runs' },
  tricky: { side: 10, reasoning: 'alongside' },
  hard: { side: 12, reasoning: 'alongside' },
  expert: { side: 15, reasoning: 'alongside' },
};

/** The first rounds show every clue, since some formats cannot hold a hidden one. */
const roundsWithEveryClue = 3;
/** Giving cells is the last resort for trees that no placing of tents makes unique. */
const roundsWithNoGivens = 6;
/** A large board gets fewer changes, so that a hopeless request ends soon at any size. */
const cellChanges = 500_000;
const mostChanges = 8000;
const repairRounds = { free: 20_000, locked: 300 };
/** A drawing with this share of the usual number of trees gets no more. */
const finishedShare = 0.6;

const entries: TechniqueEntry[] = Object.values(techniques);
const entryNamed = (name?: string): TechniqueEntry | undefined =>
  entries.find((entry) => entry.name === name);
/** These link a tent that is there already, so they are steps of their own only for a given one. */
const pairings: string[] = [techniques.treeForTent.name, techniques.tentForTree.name];

const treesOf = ({ grid }: TentsLevel): Cell[] => cellsWhere(grid, (letter) => letter === 'R');
const frameOf = ({ grid }: TentsLevel): Area => ({
  top: 0,
  left: 0,
  width: grid[0].length,
  height: grid.length,
});

export const design = designOf({
  label: 'Tents',
  generatorOptions,
  // No level can do without Last Camping Spot or a harder rule, so those before it share its grade.
  techniques: entries.map(({ name }, index) => ({
    name,
    grade: Math.max(index, entries.indexOf(techniques.lastCampingSpot)),
  })),
  planOf,
  analyse,
  usesOf: ({ walk }) => usesIn(walk),
  frameOf,
  isSymmetric: (level, symmetry) =>
    treesOf(level)
      .map((cell) => imageOf(cell, symmetry, frameOf(level)))
      .every(([row, column]) => level.grid[row][column] === 'R'),
  missesOf(level, { trees }) {
    const { length } = treesOf(level);
    return trees && trees !== length ? [`It has ${counted(length, 'tree')}.`] : [];
  },
  lockedValuesOf,
  keptUnlocked: 'trees',
  locksForLikeness: (level, random) =>
    treesOf(level)
      .filter(() => random.below(4) > 0)
      .map((cell) => lockOf('cell', cell)),
  lessonFor(name) {
    const effort = entryNamed(name)?.effort ?? 0;
    const side = 5 + [3, 7, 16].filter((most) => effort > most).length;
    return name === techniques.nestedTrial.name
      ? undefined
      : { size: { width: side, height: side } };
  },
});

function planOf(request: Options & Brief<TentsLevel>, control: Control): Plan<TentsLevel> {
  const { size, tier, seed, from, symmetry } = request;
  const [needs, atMost] = [request.needs, request.atMost].map(entryNamed);
  const start = tier ? starts[tier] : { side: usualSide, reasoning: 'alongside' as const };
  const usual = { width: start.side, height: start.side };
  const { width, height } = from ? frameOf(from) : (size ?? usual);
  const random = seededRandom('tents', width, height, seed);

  const room = Math.ceil(width / 2) * Math.ceil(height / 2);
  if (request.trees && request.trees > room) {
    throw new InputError(
      `A ${width}×${height} board has room for at most ${counted(room, 'tent')}.`,
    );
  }
  const hasAxis = width % 2 === 1 && (symmetry === 'mirror' || height % 2 === 1);
  if (symmetry && !hasAxis && (request.trees ?? 0) % 2 === 1) {
    throw new InputError('With that symmetry, this board has an even number of trees.');
  }
  const drawn = from ? treesOf(from) : [];
  let locks = from ? lockedIn(from) : [];
  const keepsDrawing = locks.length === 0 && drawn.length > 0;
  if (from && keepsDrawing)
    locks = lockedIn(
      withLocks(
        from,
        drawn.map((cell) => lockOf('cell', cell)),
      ),
    );
  const layout = new Layout(width, height, random, locks, symmetry);
  const { constraints, pairs } = layout;
  const isFinished = keepsDrawing || drawn.length >= finishedShare * usualTrees(width, height);
  const trees = request.trees ?? (isFinished ? drawn.length : usualTrees(width, height));

  const hardest = Math.max(
    atMost?.effort ?? (tier || from ? Infinity : (needs ?? techniques.neighbouringLines).effort),
    techniques.finishWithTents.effort,
  );
  let { reasoning } = start;
  if (hardest < techniques.neighbouringLines.effort) reasoning = 'runs';
  if (hardest < techniques.runCapacity.effort) reasoning = 'direct';
  const isPairing = pairings.includes(needs?.name ?? '');
  const allowsHiding = !atMost || entries.indexOf(atMost) >= entries.indexOf(techniques.hiddenClue);
  const isSubtraction = needs === techniques.hiddenClue;
  const given = [...constraints.letters].flatMap(([cell, letter]) =>
    'TG'.includes(letter) ? cell : [],
  );
  const changes =
    (needs && hardest <= techniques.shortTrial.effort ? 3 : 1) *
    clamped(Math.floor(cellChanges / (width * height)), 0, mostChanges);
  return {
    ...sizeWording('Tents', { width, height }, usual),
    rounds: clamped(Math.floor(changes / 100), 12, 240),
    changes,
    patience: Math.min(Math.ceil(changes / 40), 200),
    first(round): TentsDraft | undefined {
      const starting = constraints.startingPairs(random, control);
      if (!starting) return undefined;
      layout.load(starting);
      // Some techniques come only among crowded trees, or where the clues say little.
      const isVaried = needs !== undefined && round >= roundsWithEveryClue;
      const extra = isVaried && !from && !request.trees ? random.below(Math.ceil(trees / 4)) : 0;
      const isPlanted = plant(layout, trees, random);
      if (extra > 0) plant(layout, trees + extra, random);
      if (pairs.size === 0 || !(isPlanted || from || request.trees)) return undefined;
      const rounds = locks.length > 0 ? repairRounds.locked : repairRounds.free;
      const isRepaired = repair(layout, { reasoning, rounds }, random, control);
      const isHiddenToo = (line: number): boolean =>
        isVaried && allowsHiding && !constraints.clues.has(line) && random.below(8) < round % 4;
      const hidden = [...layout.board.lines.keys()].filter(
        (line) => constraints.clues.get(line) === null || isHiddenToo(line),
      );
      const firstTents = [...pairs.keys()].filter(
        (cell) => isPairing && constraints.mayPlant(cell) && random.below(3) === 0,
      );
      const bench = {
        layout,
        hardest,
        from,
        random,
        control,
        needsWords: isPairing || isSubtraction,
        mayHideClues: isSubtraction || (allowsHiding && round >= roundsWithEveryClue),
        mayGiveCells: isPairing || (locks.length > 0 && round >= roundsWithNoGivens),
      };
      return new TentsDraft(bench, {
        pairs: [...pairs],
        hidden,
        given: [...given, ...firstTents],
        isProven: isRepaired && hidden.length === 0,
      });
    },
  };
}
