import type { Step } from '../analysis.ts';
import { markupOf } from '../art.ts';
import { groupedBy } from '../collections.ts';
import type { Scene } from '../solver-definition.ts';
import { element, ink, label, pictureIn, type Picture } from './svg.ts';

const [lineHeight, linesInColumn] = [0.45, 20];

/** A solution is the opening with each move's number in its first cell, over a list of the moves. */
export function scenePictureOf({ width, height, art }: Scene, walk: readonly Step[]): Picture {
  if (!(width > 0 && height > 0)) throw new Error('`draw` must give { width, height, art }.');
  const placed = walk.flatMap(({ cells: [cell] }, index) =>
    cell ? { cell, number: index + 1 } : [],
  );
  const numbers = groupedBy(placed, ({ cell }) => String(cell)).map((alike) => {
    const [[row, column], said] = [alike[0].cell, alike.map(({ number }) => number).join(' ')];
    return label(said, column + 0.06, row + 0.22, Math.min(0.36, 1.6 / said.length), 'start');
  });
  const halo = { stroke: '#fff', 'stroke-width': 4, 'paint-order': 'stroke' };
  const lines = walk.map(({ text }, index) => `${index + 1}. ${text}`);
  const columnWidth = 0.2 * lines.reduce((most, { length }) => Math.max(most, length), 0);
  const list = lines.map((line, index) => {
    const [column, row] = [Math.floor(index / linesInColumn), index % linesInColumn];
    return label(line, column * columnWidth, height + (row + 1) * lineHeight, 0.35, 'start');
  });
  const rows = Math.min(linesInColumn, lines.length);
  return pictureIn(
    {
      width: Math.max(width, Math.ceil(lines.length / linesInColumn) * columnWidth),
      height: height + (rows && (rows + 0.5) * lineHeight),
    },
    element('g', { color: ink }, markupOf(art)),
    element('g', halo, ...numbers),
    ...list,
  );
}
