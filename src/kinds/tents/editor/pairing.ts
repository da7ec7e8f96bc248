/** Which tent goes with which tree in a drawing, so that the two can be moved as one. */
import { sameCell, type Cell } from '../../../kit/cell.ts';
import { shifted } from '../../../kit/ui/board/cells.ts';
import { figureAt, isTent, type Drawing } from './drawing.ts';

const sides: readonly Cell[] = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

const besides = (cell: Cell): Cell[] => sides.map((side) => shifted(cell, side));

/** The tent that `tree` has in a largest pairing. A tent that another tree needs is left to that one. */
export function tentOf(drawing: Drawing, tree: Cell): Cell | undefined {
  const owners = new Map<string, Cell>();
  const claim = (claimant: Cell, tried: Set<string>): boolean =>
    besides(claimant).some((tent) => {
      const key = String(tent);
      if (!isTent(figureAt(drawing, tent)) || tried.has(key)) return false;
      tried.add(key);
      const owner = owners.get(key);
      if (owner && !claim(owner, tried)) return false;
      owners.set(key, claimant);
      return true;
    });
  drawing.cells.forEach((figures, row) =>
    figures.forEach((figure, column) => {
      if (figure === 'R' && !sameCell([row, column], tree)) claim([row, column], new Set());
    }),
  );
  if (!claim(tree, new Set())) return undefined;
  return besides(tree).find((tent) => owners.get(String(tent)) === tree);
}

/** An empty cell beside `tree`, if possible one that touches no tent, and then the `preferred` one. */
export function pitchBeside(drawing: Drawing, tree: Cell, preferred?: Cell): Cell | undefined {
  const isPreferred = (cell: Cell): number => Number(!!preferred && sameCell(cell, preferred));
  const empty = besides(tree)
    .filter((cell) => figureAt(drawing, cell) === 'X')
    .sort((a, b) => isPreferred(b) - isPreferred(a));
  return empty.find((cell) => !touchesTent(drawing, cell)) ?? empty.at(0);
}

function touchesTent(drawing: Drawing, cell: Cell): boolean {
  const reach = [-1, 0, 1];
  return reach.some((down) =>
    reach.some((across) => isTent(figureAt(drawing, shifted(cell, [down, across])))),
  );
}
