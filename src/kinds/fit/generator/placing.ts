/** Lays pieces of known shapes on free cells, at random. */
import { cellsOf, shapeOf, type Cell } from '../../../kit/cell.ts';
import { unattended } from '../../../kit/control.ts';
import { turnedLetters } from '../../../kit/grid.ts';
import type { Random } from '../../../kit/random.ts';
import type { FitLevel, Piece } from '../level.ts';
import { outlineOf, turnCount, waysOf } from '../shape.ts';
import { adopted } from '../solution.ts';
import { countTilings, defaultBudget } from '../solver/tilings.ts';

const tilingsWeighed = 50;
const stepsPerFill = 20_000;

/** The pieces, each with a home among `cells`; nothing if this try leaves one no room. */
export function placedAtRandom(
  level: FitLevel,
  hand: readonly Piece[],
  cells: readonly Cell[],
  random: Random,
): Piece[] | undefined {
  if (hand.length === 0) return [];
  const asHand = { ...level, pieces: [...hand] };
  const turns = turnCount(level);
  const shapes = hand.map(({ shape }) => shape);
  if (shapes.flatMap((shape) => cellsOf(shape)).length === cells.length) {
    const { shape: outline, at: corner } = shapeOf(cells);
    const search = { keep: tilingsWeighed, stopAt: tilingsWeighed, control: unattended };
    const { tilings } = countTilings(
      { outline, shapes, turns },
      { ...search, budget: defaultBudget },
    );
    if (tilings.length === 0) return undefined;
    const places = random.pick(tilings).map(({ at, turn }) => ({
      at: [at[0] + corner[0], at[1] + corner[1]] as Cell,
      turn,
    }));
    return adopted(asHand, places);
  }

  // Each piece goes as near to one corner as it can, so that what is left stays in one part.
  const free = new Set(cells.map(String));
  const [down, across] = [random.pick([-1, 1]), random.pick([-1, 1])];
  const corners = cellsOf(outlineOf({ rows: level.rows, cols: level.cols }))
    .map((at) => ({ at, rank: down * at[0] + across * at[1] + random.below(3) }))
    .sort((a, b) => a.rank - b.rank);
  const places: { at: Cell; turn: number }[] = [];
  for (const index of random.shuffled([...hand.keys()])) {
    const turn = random.below(turns);
    const shape = turnedLetters(shapes[index], turn);
    const corner = corners.find(({ at }) => cellsOf(shape, at).every((it) => free.has(String(it))));
    if (!corner) return undefined;
    for (const cell of cellsOf(shape, corner.at)) free.delete(String(cell));
    places[index] = { at: corner.at, turn };
  }
  return adopted(asHand, places);
}

/** Covers cells, which are in reading order, with any of the shapes; each at most once unless `mayRepeat`. */
export function filledWith(
  level: FitLevel,
  shapes: readonly string[][],
  mayRepeat: boolean,
  cells: readonly Cell[],
  random: Random,
): Cell[][] | null {
  const keyOf = (row: number, column: number): number => row * 1024 + column;
  const free = new Set(cells.map((cell) => keyOf(...cell)));
  const ways = shapes.flatMap((shape, family) =>
    waysOf(level, shape).map((way) => ({ way, family })),
  );
  const used = new Set<number>();
  const groups: Cell[][] = [];
  let steps = 0;
  const fill = (): boolean => {
    const first = cells.find((cell) => free.has(keyOf(...cell)));
    if (!first) return true;
    const fitting = ways.filter(
      ({ way, family }) =>
        !used.has(family) && way.every(([y, x]) => free.has(keyOf(first[0] + y, first[1] + x))),
    );
    for (const { way, family } of random.shuffled(fitting)) {
      if (++steps > stepsPerFill) return false;
      const group = way.map(([y, x]): Cell => [first[0] + y, first[1] + x]);
      for (const cell of group) free.delete(keyOf(...cell));
      if (!mayRepeat) used.add(family);
      groups.push(group);
      if (fill()) return true;
      groups.pop();
      used.delete(family);
      for (const cell of group) free.add(keyOf(...cell));
    }
    return false;
  };
  return fill() ? groups : null;
}
