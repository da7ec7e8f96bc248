/** Makes a first layout, and repairs it by the quick logic, which costs far less than a walk. */
import type { Control } from '../../../kit/control.ts';
import type { Random } from '../../../kit/random.ts';
import { unknown } from '../board.ts';
import type { Layout } from './layout.ts';
import { QuickLogic, type Reasoning } from './quick-logic.ts';

/** One pair moves in each round, and one more for this many unsettled cells. */
const cellsPerMove = 32;
/** After this many rounds with no gain, a round is kept even if it loses. */
const patience = 100;
const fewestFills = 20;
/** A random fill jams about 5% short, and each stir wins back only a pair or two. */
const cellsPerFill = 125;

function moveSome(layout: Layout, tents: readonly number[], count: number, random: Random): void {
  layout.move(Array.from({ length: count }, () => random.pick(tents)));
}

/** Adds pairs at random until there are that many trees. False if they do not fit. */
export function plant(layout: Layout, trees: number, random: Random): boolean {
  const { pairs, board } = layout;
  const mostFills = Math.max(fewestFills, board.cells.length / cellsPerFill);
  layout.fill(trees);
  for (let fills = 1; pairs.size < trees && fills < mostFills; fills++) {
    moveSome(layout, [...pairs.keys()], pairs.size, random);
    layout.fill(trees);
  }
  return pairs.size >= trees;
}

/**
 * Repairs the layout until the given reasoning solves it, which also proves it unique. Each
 * round moves some pairs out of the unsettled region, and is taken back if that region grew.
 */
export function repair(
  layout: Layout,
  { reasoning, rounds }: { reasoning: Reasoning; rounds: number },
  random: Random,
  control: Control,
): boolean {
  const { pairs } = layout;
  const logic = new QuickLogic(layout.board);
  const doubtfulTents = (): number[] =>
    [...pairs.keys()].filter((cell) => logic.marks[cell] === unknown);
  let unsettled = logic.run(pairs, reasoning);
  let doubtful = doubtfulTents();
  for (let round = 0, stalled = 0; unsettled > 0 && round < rounds; round++) {
    control.checkpoint();
    const { version } = layout;
    const isStuck = stalled++ >= patience;
    if (isStuck || doubtful.length === 0) moveSome(layout, [...pairs.keys()], 1, random);
    else moveSome(layout, doubtful, 1 + Math.floor(unsettled / cellsPerMove), random);
    const left = logic.run(pairs, reasoning);
    if (left < unsettled || isStuck) stalled = 0;
    if (left <= unsettled || isStuck) [unsettled, doubtful] = [left, doubtfulTents()];
    else layout.undoTo(version);
  }
  return unsettled === 0;
}
