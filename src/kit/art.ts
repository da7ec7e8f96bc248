/** The drawing language of a studio's kind: paths and texts, which reach the screen only as escaped markup. */
import type { Cell } from './cell.ts';
import { element, label, path, placed } from './picture/svg.ts';

/** A path or a text, in a cell that is 1 wide. `currentColor` is the ink of the theme. */
export interface Shape {
  d?: string;
  text?: string;
  /** The cell that it is drawn in, if not the first. It may lie between cells. */
  at?: Cell;
  fill?: string;
  stroke?: string;
  /** Of the stroke, or the size of the text. */
  width?: number;
  opacity?: number;
}

export type Art = readonly Shape[];

function shapeMarkupOf({
  d,
  text,
  fill = d ? 'none' : 'currentColor',
  stroke = 'none',
  width = d ? 0.05 : 0.6,
  opacity = 1,
}: Shape): string {
  return d === undefined
    ? element(
        'g',
        { fill, opacity, 'font-weight': 600 },
        label(String(text ?? ''), 0.5, 0.5, width),
      )
    : path(d, { fill, stroke, opacity, 'stroke-width': width });
}

export function markupOf(art: Art = []): string {
  if (!Array.isArray(art) || !art.every((shape) => (shape?.d ?? shape?.text) !== undefined))
    throw new Error('Art is one flat list of shapes, each with a `d` or a `text`.');
  if (art.some(({ at }) => at && !(Array.isArray(at) && at.every(Number.isFinite))))
    throw new Error("A shape's `at` is [row, column].");
  return art
    .map(({ at, ...shape }) =>
      at ? placed(at[1], at[0], shapeMarkupOf(shape)) : shapeMarkupOf(shape),
    )
    .join('');
}

export const squares = (cells: readonly Cell[]): string =>
  cells.map(([row, column]) => `M${column} ${row}h1v1h-1z`).join('');
