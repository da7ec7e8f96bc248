import { cellsOf, type Cell } from '../../../../kit/cell.ts';
import { turnedLetters } from '../../../../kit/grid.ts';
import type { Placement } from '../../types.ts';
import type { TilingProblem } from '../problem.ts';

/** Names a tiling by its cuts alone, so that swapping twins changes nothing. */
export function nameOf(pieces: readonly Cell[][]): string {
  return pieces
    .map((cells) => cells.map(String).sort().join(' '))
    .sort()
    .join('|');
}

export function piecesOf({ shapes }: TilingProblem, tiling: readonly Placement[]): Cell[][] {
  return shapes.map((shape, at) => cellsOf(turnedLetters(shape, tiling[at].turn), tiling[at].at));
}

/** Every tiling by name, found with sets of cells and nothing clever. */
export function bruteForce({ outline, shapes, turns }: TilingProblem): Map<string, Cell[][]> {
  const found = new Map<string, Cell[][]>();
  const poses = shapes.map((shape) =>
    Array.from({ length: turns }, (_, turn) => cellsOf(turnedLetters(shape, turn))),
  );
  const extend = (empty: Cell[], hand: Cell[][][], tiling: Cell[][]): void => {
    if (empty.length === 0) {
      if (hand.length === 0) found.set(nameOf(tiling), tiling);
      return;
    }
    const [open, tried] = [new Set(empty.map(String)), new Set<string>()];
    hand.forEach((own, index) => {
      for (const pose of own) {
        const [down, across] = [empty[0][0] - pose[0][0], empty[0][1] - pose[0][1]];
        const cells = pose.map(([row, column]): Cell => [row + down, column + across]);
        const names = cells.map(String);
        if (!names.every((name) => open.has(name)) || tried.has(names.join())) continue;
        tried.add(names.join());
        const rest = empty.filter((cell) => !names.includes(String(cell)));
        extend(rest, hand.toSpliced(index, 1), [...tiling, cells]);
      }
    });
  };
  extend(cellsOf(outline), poses, []);
  return found;
}
