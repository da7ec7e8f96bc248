import { describeCell, type Cell } from '../../kit/cell.ts';
import { counted } from '../../kit/words.ts';
import { labelsOf, type FitLevel } from './level.ts';

/**
 * Why `solution` is no tiling of `level`; any tiling will do. It deliberately shares no logic with
 * the solver, the walk or the findings, so that a fault in one of them cannot vouch for itself.
 */
export function checkSolution(level: FitLevel, solution: unknown): string[] {
  const { rows, cols, outline, pieces, turning = 'none' } = level;
  const isRow = (row: unknown): boolean => typeof row === 'string' && row.length === cols;
  if (!Array.isArray(solution) || solution.length !== rows || ![...solution].every(isRow)) {
    return [`A solution must be ${counted(rows, 'row')} of ${counted(cols, 'label')}.`];
  }
  if (pieces.length === 0) return ['The level has no pieces.'];
  const labels = labelsOf(pieces);
  const regions = new Map(labels.map((label): [string, Cell[]] => [label, []]));
  const faults: string[] = [];
  for (const [cell, label] of lettersOf(solution)) {
    const place = describeCell(cell);
    const region = regions.get(label);
    if (outline?.[cell[0]][cell[1]] === '.') {
      if (label !== '.') faults.push(`The solution covers ${place}, which is not on the board.`);
    } else if (region) region.push(cell);
    else if (label === '.') faults.push(`The solution leaves ${place} empty.`);
    else faults.push(`The label "${label}" at ${place} stands for no piece.`);
  }
  pieces.forEach(({ id, shape, given, home = [0, 0] }, index) => {
    const region = regions.get(labels[index]) ?? [];
    const cells = lettersOf(shape).flatMap(([cell, letter]) => (letter === '.' ? [] : [cell]));
    if (region.length === 0) faults.push(`The solution does not use ${id}.`);
    else if (given && region.join() !== cells.map(([y, x]) => [home[0] + y, home[1] + x]).join()) {
      faults.push(`The solution moves ${id}, which is given.`);
    } else if (!imagesOf(cells, turning).map(outlineKey).includes(outlineKey(region))) {
      faults.push(`The cells labelled "${labels[index]}" are not a way that ${id} can lie.`);
    }
  });
  return faults;
}

export function lettersOf(rows: readonly string[]): [Cell, string][] {
  return rows.flatMap((letters, row) =>
    letters.split('').map((letter, column): [Cell, string] => [[row, column], letter]),
  );
}

export function imagesOf(cells: Cell[], turning: FitLevel['turning']): Cell[][] {
  const images = [cells];
  if (turning === 'none') return images;
  while (images.length < 4) images.push(images[images.length - 1].map(([y, x]) => [x, -y]));
  if (turning === 'rotate') return images;
  return [...images, ...images.map((image) => image.map(([y, x]): Cell => [x, y]))];
}

/** The same text for the same cells, wherever they lie. */
function outlineKey(cells: readonly Cell[]): string {
  const sorted = cells.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  return sorted.map(([y, x]) => `${y - sorted[0][0]},${x - sorted[0][1]}`).join(' ');
}
