import { unattended, type Control } from '../../control.ts';
import { InputError } from '../../errors.ts';
import type { GenerateRequest, GeneratorField } from '../../kind.ts';
import { rate } from '../../rating.ts';
import { seededRandom, type Random } from '../../random.ts';
import { Board } from '../board.ts';
import { Budget, defaultBudget } from '../budget.ts';
import { largestSide, type TentsLevel } from '../level.ts';
import { measuresOf, weights } from '../measures.ts';
import { reference } from '../reference.ts';
import { walkOf } from '../walk/walk.ts';
import { Layout } from './layout.ts';

const cellsPerTree = 5;
const mostAttempts = 2000;
const stepsPerRequest = 20 * defaultBudget;

export const generatorFields: readonly GeneratorField[] = [
  { name: 'width', min: 1, max: largestSide, usual: 10 },
  { name: 'height', min: 1, max: largestSide, usual: 10 },
];

export interface Candidate {
  level: TentsLevel;
  measures: Record<string, number>;
}

/**
 * Levels that the walk finishes, which proves each of them unique. Where a walk stalls, some of
 * the pairs that it could not place are moved, and the rest of the layout is kept.
 */
export function* candidates(
  width: number,
  height: number,
  random: Random,
  control: Control,
): Generator<Candidate> {
  const trees = Math.max(1, Math.floor((width * height) / cellsPerTree));
  const budget = new Budget(0, control);
  let layout = new Layout(width, height, random);
  for (let attempt = 0; attempt < mostAttempts && budget.spent < stepsPerRequest; attempt++) {
    control.checkpoint();
    control.report({ done: attempt, note: 'Trying layouts' });
    layout.fill(trees);
    const tents = [...layout.pairs.keys()];
    let doubtful = tents;
    if (tents.length === trees) {
      const level = layout.toLevel();
      const board = new Board(level);
      budget.allow(2000 * width * height);
      const { efforts, open } = walkOf(board, tents, [], budget);
      if (open.length === 0) {
        yield { level, measures: measuresOf(board, efforts, 0) };
        layout = new Layout(width, height, random);
        continue;
      }
      doubtful = open.filter((cell) => layout.pairs.has(cell));
    }
    const moved = [...random.shuffled(doubtful).slice(0, 1 + (doubtful.length >> 3))];
    // One more from anywhere, in case the doubtful pairs have nowhere else to go.
    if (tents.length > 0) moved.push(random.pick(tents));
    for (const cell of moved) layout.removePairAt(cell);
  }
}

export function generate(
  { size, tier, seed }: GenerateRequest,
  control: Control = unattended,
): TentsLevel {
  const { width, height } = size ?? { width: 10, height: 10 };
  if (
    ![width, height].every((side) => Number.isInteger(side) && side >= 1 && side <= largestSide)
  ) {
    throw new InputError(
      `A Tents board has from 1 to ${largestSide} rows and columns, so it cannot be ${width}×${height}.`,
    );
  }
  const random = seededRandom('tents', width, height, seed);
  for (const { level, measures } of candidates(width, height, random, control)) {
    if (tier === undefined || rate({ weights, reference }, measures).tier === tier) return level;
  }
  const [what, advice] = tier ? [`${tier} `, 'size or tier'] : ['', 'size'];
  throw new InputError(
    `No ${what}${width}×${height} Tents level was found. Try another ${advice}.`,
  );
}
