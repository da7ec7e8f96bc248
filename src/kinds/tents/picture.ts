import { polyomino, shapeWhere } from '../../kit/picture/polyomino.ts';
import { element, label, pictureIn, placed, type Picture } from '../../kit/picture/svg.ts';
import { tentArt, treeArt, type Art } from './art.ts';
import type { TentsLevel } from './level.ts';

export const howToPlay =
  'Give each tree a tent of its own, directly above, below or beside it. Tents never touch, not even at a corner. A number counts the tents in its row or column, and a dot marks a cell with no tent.';

const hyphenated = ([name, value]: [string, string]): [string, string] => [
  name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
  value,
];

const markupOf = (art: Art): string =>
  art
    .map(([name, attributes]) =>
      element(name, Object.fromEntries(Object.entries(attributes).map(hyphenated))),
    )
    .join('');

const figures: Record<string, string | undefined> = {
  R: markupOf(treeArt),
  T: markupOf(tentArt),
  G: element('circle', { cx: 0.5, cy: 0.5, r: 0.07 }),
};

export function pictureOf(level: TentsLevel, solution?: string[] | null): Picture {
  const { grid, rowClues, colClues } = level;
  const [height, width] = [grid.length, grid[0].length];
  const rows = solution?.map((row) => row.replaceAll('G', 'X')) ?? grid;
  const marks = rows.flatMap((letters, row) =>
    [...letters].map((letter, column) => {
      const figure = figures[letter];
      return figure ? placed(column, row, figure) : '';
    }),
  );
  const clue = (value: number | null, x: number, y: number): string =>
    value === null ? '' : label(String(value), x + 0.5, y + 0.5, 0.55);
  return pictureIn(
    { width: width + 1, height: height + 1 },
    polyomino(
      shapeWhere(grid, () => true),
      '#fff',
    ),
    marks.join(''),
    ...rowClues.map((value, row) => clue(value, width, row)),
    ...colClues.map((value, column) => clue(value, column, height)),
  );
}
