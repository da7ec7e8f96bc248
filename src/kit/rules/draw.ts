/**
 * Draws a grid level as SVG markup, in cell units, for the screen and for print alike. Attributes
 * give the printed look, and on screen the classes override them by theme.
 */
import { markupOf, squares } from '../art.ts';
import type { Cell } from '../cell.ts';
import {
  element,
  ink,
  label,
  path,
  pictureIn,
  placed,
  thickLine,
  thinLine,
  type Frame,
  type Picture,
} from '../picture/svg.ts';
import {
  boardOf,
  open,
  puzzleFieldsOf,
  startOf,
  tileOf,
  valuesIn,
  type GridLevel,
} from './board.ts';
import type { Board, GridDefinition } from './definition.ts';

/** The room that one number of a line's clue takes. */
const clueStep = 0.62;

/** With `spare`, there is room for clues of that many numbers at least. */
export function frameOf({ width, height, lines }: Board, spare = 0): Required<Frame> {
  const [left, top] = ['row', 'column'].map((axis) => {
    const lengths = lines
      .filter(({ name }) => name.startsWith(axis))
      .map(({ clue }) => clue.length || 1);
    return lines.length > 0 ? clueStep * Math.max(spare, ...lengths) + 0.15 : 0;
  });
  return { left: -left, top: -top, width: width + left, height: height + top };
}

function bordersOf(regions: readonly string[]): string {
  return regions
    .flatMap((labels, row) =>
      Array.from(
        labels,
        (it, column) =>
          (column > 0 && labels[column - 1] !== it ? `M${column} ${row}v1` : '') +
          (row > 0 && regions[row - 1][column] !== it ? `M${column} ${row}h1` : ''),
      ),
    )
    .join('');
}

export interface Drawing {
  /** The position, with `?` for an open cell. */
  rows?: readonly string[];
  /** Whether the first value is drawn, where it only means "empty". */
  showsBlanks?: boolean;
  /** A studio's picture for a value, by its name. */
  imageOf?(name: string): string | undefined;
  /** Leaves out the clues of lines. */
  isSmall?: boolean;
}

export function boardMarkupOf(
  definition: GridDefinition,
  level: GridLevel,
  { rows: given, showsBlanks, imageOf, isSmall }: Drawing = {},
): string {
  const board = boardOf(definition, level);
  const { width, height } = board;
  const [rows, { regions }] = [
    given ?? startOf(definition, board),
    puzzleFieldsOf(definition, level),
  ];
  const valueAt = valuesIn(rows);
  const clues = isSmall ? '' : cluesOf(definition, board, showsBlanks ? rows : undefined);
  const hidden = definition.firstIsBlank && !showsBlanks ? definition.values[0].letter : undefined;
  if (definition.draw) {
    const shownAt = (cell: Cell): string | undefined =>
      valueAt(cell) === hidden ? undefined : valueAt(cell);
    return markupOf(definition.draw(board, shownAt)) + clues;
  }
  const ruling = (every: number): string =>
    [...board.rows.keys()]
      .filter((y) => y % every === 0)
      .map((y) => `M0 ${y}h${width}`)
      .join('') +
    [...board.columns.keys()]
      .filter((x) => x % every === 0)
      .map((x) => `M${x} 0v${height}`)
      .join('');
  const tints = board.regions.map((cells) => {
    const hue = ((regions?.[cells[0][0]].charCodeAt(cells[0][1]) ?? 0) * 137.5) % 360;
    return path(squares(cells), {
      class: 'grid-tint',
      fill: `hsl(${hue} 70% 60%)`,
      'fill-opacity': 0,
    });
  });
  const arts = new Map(
    definition.values.map(({ letter, name, art }) => {
      const href = imageOf?.(name);
      const markup = href
        ? element('image', { href, x: 0.05, y: 0.05, width: 0.9, height: 0.9 })
        : markupOf(art);
      return [letter, letter === hidden ? '' : markup];
    }),
  );
  const figures = board.rows.flat().map((cell) => {
    const tile = tileOf(definition, board.tileAt(cell));
    const given =
      tile?.gives && !tile.art
        ? path(squares([[0, 0]]), { fill: 'currentColor', opacity: 0.13 })
        : '';
    const markup =
      given + markupOf(tile?.art) + (tile?.isWall ? '' : (arts.get(rows[cell[0]][cell[1]]) ?? ''));
    return markup && placed(cell[1], cell[0], markup);
  });
  return [
    element('rect', { class: 'grid-paper', width, height, fill: '#fff' }),
    ...tints,
    markupOf(definition.backdrop?.(board, valueAt)),
    ...figures,
    path(ruling(1), { class: 'grid-ruling', ...thinLine }),
    definition.lines
      ? path(ruling(5), { class: 'grid-ruling', ...thinLine, 'stroke-width': 0.06 })
      : '',
    path(`M0 0h${width}v${height}H0z${bordersOf(regions ?? [])}`, {
      class: 'grid-border',
      ...thickLine,
      'stroke-width': regions ? 0.08 : 0.05,
    }),
    clues,
  ].join('');
}

/** A clue fades once `rows` meet it. */
function cluesOf(
  { lines, values }: GridDefinition,
  board: Board,
  rows?: readonly string[],
): string {
  return board.lines
    .map(({ name, cells, clue }) => {
      const [[row, column], shown] = [cells[0], clue.length > 0 ? clue : [0]];
      const letters =
        rows &&
        cells
          .map(([y, x]) => rows[y][x])
          .map((letter) => (letter === open ? values[0].letter : letter));
      const numbers = shown.map((number, index) => {
        const away = (index - shown.length + 0.5) * clueStep - 0.1;
        const size = number > 9 ? 0.44 : 0.52;
        return name.startsWith('row')
          ? label(String(number), away, row + 0.5, size)
          : label(String(number), column + 0.5, away, size);
      });
      const isMet = letters && String(lines?.clueOf(letters)) === String(clue);
      return element(
        'g',
        { fill: 'currentColor', 'font-weight': 600, opacity: isMet ? 0.35 : 1 },
        ...numbers,
      );
    })
    .join('');
}

/** Such as "2 stars". */
export const numberSaid = (name: string, value: number): string =>
  `${value} ${value === 1 ? name.replace(/s$/, '') : name}`;

export function pictureOf(
  definition: GridDefinition,
  level: GridLevel,
  solution?: string[] | null,
): Picture {
  const board = boardOf(definition, level);
  const [frame, caption] = [
    frameOf(board),
    Object.entries(board.numbers)
      .map((entry) => numberSaid(...entry))
      .join(', '),
  ];
  return pictureIn(
    { ...frame, height: frame.height + (caption ? 0.7 : 0) },
    element('g', { color: ink }, boardMarkupOf(definition, level, { rows: solution ?? undefined })),
    caption && label(caption, board.width / 2, board.height + 0.45, 0.45),
  );
}
