/**
 * How many placements a Fit level takes the simulated player. A small level is simply played. A
 * large one could take years, so its runs are cut short. Its tree of positions is then sampled a layer
 * at a time, and each of those runs counts as what the sample says it would have taken.
 */
import { Budget } from '../../../kit/budget.ts';
import type { Cell } from '../../../kit/cell.ts';
import { clamped, sumOf } from '../../../kit/collections.ts';
import type { Control } from '../../../kit/control.ts';
import { seededRandom, type Random } from '../../../kit/random.ts';
import { attempt, typicalOf, type Attempt } from '../../../kit/simulated-player.ts';
import type { TilingProblem } from '../solver/problem.ts';
import { Player, type Position } from './player.ts';

export interface Effort {
  typical: number;
  /** The placements at an average corner that fit, but that the player sees are wrong and passes over. */
  falseFits: number;
  mistakes: [cells: Cell[], cost: number][];
}

const [fewestRuns, mostRuns] = [12, 40];
/** The placements that are looked at in each layer of the sample. */
const sampleSize = 160;
/** A run is cut short after this many placements for each piece. */
const patience = 10;
/** A tree of up to this many positions is then played again, to the end. */
const mostPlayedOut = 2500;
/** A step is one way of lying tried at one corner. */
const stepsForRuns = 600_000;
const mostSteps = 15_000_000;
const [fewestCorners, mostCorners, stepsForCorners] = [8, 160, 100_000];

export function effortOf(problem: TilingProblem, control: Control): Effort {
  const budget = new Budget(mostSteps, control, 200_000);
  const player = new Player(problem, budget);
  const random = seededRandom('fit player');
  const play = (cap: number): Attempt<Position>[] => {
    const enough = budget.spent + stepsForRuns;
    const runs: Attempt<Position>[] = [];
    budget.allow(mostSteps);
    while (runs.length < (budget.spent < enough ? mostRuns : fewestRuns)) {
      runs.push(attempt(player, random, (effort) => effort >= cap || budget.isUsedUp()));
    }
    return runs;
  };
  const cap = patience * player.pieces;
  let runs = play(cap);
  let ifPlayedOut = cap;
  const ended = runs.filter(({ end }) => end).length;
  if (ended < runs.length) {
    const { positions, tilings } = sampleTree(player, random, budget);
    // The sample is rough, so it is held to what the runs have taken for each that ended.
    const spent = sumOf(runs.map(({ effort }) => effort));
    ifPlayedOut =
      cap + clamped(positions / (tilings + 1), spent / (ended + 1), (2 * spent) / ended);
    if (positions <= mostPlayedOut) runs = play(2 * mostPlayedOut);
  }
  return {
    typical: typicalOf(runs.map(({ end, effort }) => (end ? effort : ifPlayedOut))),
    falseFits: falseFitsOf(player, runs, random, budget),
    mistakes: runs.flatMap(({ mistakes, effort }) =>
      mistakes.map(([position, cost]): [Cell[], number] => [
        player.cellsOf(position),
        cost / effort,
      ]),
    ),
  };
}

/** A mean over the steps of a run that won, or else over the corners of the empty board. */
function falseFitsOf(
  player: Player,
  runs: readonly Attempt<Position>[],
  random: Random,
  budget: Budget,
): number {
  const way: Position[] = [];
  for (let at = runs.find(({ end }) => end)?.end?.before; at; at = at.before) way.push(at);
  const steps = way.length > 0 ? random.shuffled(way) : [player.start];
  const enough = budget.spent + stepsForCorners;
  const counts: number[] = [];
  while (counts.length < (budget.spent < enough ? mostCorners : fewestCorners))
    counts.push(player.falseFitsAt(steps[counts.length % steps.length], random));
  return sumOf(counts) / counts.length;
}

/** Estimates how many positions the player could reach, and how many of them are tilings. */
function sampleTree(
  player: Player,
  random: Random,
  budget: Budget,
): { positions: number; tilings: number } {
  let layer = [player.start];
  // The size of the real layer that `layer` stands for, and its ratio to the one before.
  let [width, growth] = [1, 1];
  let positions = 0;
  const limit = budget.spent + mostSteps;
  budget.allow(mostSteps);
  for (let placed = 0; placed < player.pieces; placed++) {
    const choices = layer.flatMap((position) => player.choicesAt(position, random));
    // The sample thins as the budget goes, so that the largest boards still reach some depth.
    const size = Math.ceil(sampleSize * Math.max(0, (limit - budget.spent) / mostSteps) ** 4);
    const drawn = choices.length > size ? random.shuffled(choices).slice(0, size) : choices;
    const next = drawn.filter((position) => !budget.isUsedUp() && !player.isHopeless(position));
    if (next.length === 0) {
      // The sample has missed the tilings. The layers are taken to shrink on as they last did.
      const shrinking = Math.min(growth, 1) / 2;
      const tilings = (width / layer.length) * shrinking ** (player.pieces - placed);
      return { positions, tilings: Math.max(1, tilings) };
    }
    growth = (choices.length / layer.length) * (next.length / drawn.length);
    width = Math.min(width * growth, Number.MAX_VALUE / 1e3);
    positions += width;
    layer = next;
  }
  return { positions, tilings: width };
}
