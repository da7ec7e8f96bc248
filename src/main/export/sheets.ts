/** Shares pictures out over pages. Lengths are in millimetres. */
import type { Picture } from '../../kit/picture/svg.ts';

export const papers = { A4: { width: 210, height: 297 }, Letter: { width: 215.9, height: 279.4 } };
export const spacing = { margin: 15, footer: 10, gap: 8, caption: 13 };

export interface BookOptions {
  paper: keyof typeof papers;
  perPage: 1 | 2 | 4 | 6;
}

const grids = [
  { columns: 2, rows: 3 },
  { columns: 2, rows: 2 },
  { columns: 1, rows: 2 },
  { columns: 1, rows: 1 },
];
type Grid = (typeof grids)[number];
type Size = Pick<Picture, 'width' | 'height'>;

export interface Sheet<Item> extends Grid {
  items: Item[];
}

/** The side of a cell when a picture fills its place in the grid. */
export function cellSizeOf(picture: Size, grid: Grid, paper: BookOptions['paper']): number {
  const { margin, footer, gap, caption } = spacing;
  const share = (length: number, parts: number): number =>
    (length - 2 * margin + gap) / parts - gap;
  const width = share(papers[paper].width, grid.columns);
  const height = share(papers[paper].height - footer, grid.rows) - caption;
  return Math.min(width / picture.width, height / picture.height);
}

/** Keeps the order. A page takes fewer than `perPage` where a cell would be under `leastCell`. */
export function sheetsOf<Item extends { picture: Size }>(
  items: readonly Item[],
  { paper, perPage }: BookOptions,
  leastCell: number,
): Sheet<Item>[] {
  const allowed = grids.filter(({ columns, rows }) => columns * rows <= perPage);
  const sheets: Sheet<Item>[] = [];
  const isLegible = (sheet: Sheet<Item>): boolean =>
    sheet.items.every(({ picture }) => cellSizeOf(picture, sheet, paper) >= leastCell);
  for (let next = 0; next < items.length;) {
    const choices = allowed.map((grid) => ({
      ...grid,
      items: items.slice(next, next + grid.columns * grid.rows),
    }));
    const sheet = choices.find(isLegible) ?? choices[choices.length - 1];
    sheets.push(sheet);
    next += sheet.items.length;
  }
  return sheets;
}
