/** Akari, or Light Up: lamps light their row and column as far as the nearest wall. */
import {
  count,
  counted,
  describeCell,
  gridKind,
  squares,
  type Art,
  type Board,
  type Cell,
  type Deduction,
  type ValueAt,
} from '../../kit/index.ts';
import { link } from './link.ts';

const [empty, lamp] = ['.', '*'];

const wallArt: Art = [{ d: 'M0 0h1v1h-1z', fill: '#20242e' }];
const lampArt: Art = [
  { d: 'M.5 .08v.07M.2 .2l.05 .05M.8 .2l-.05 .05M.1 .46h.07M.9 .46h-.07', stroke: '#e08a00' },
  {
    d: 'M.5 .22a.23 .23 0 0 0-.14 .41q.04 .04 .04 .09h.2q0-.05 .04-.09A.23 .23 0 0 0 .5 .22z',
    fill: '#ffd23e',
    stroke: '#8a5a00',
    width: 0.035,
  },
  { d: 'M.38 .42a.13 .13 0 0 1 .1-.1', stroke: '#fff8dc', width: 0.045 },
  { d: 'M.4 .74h.2v.07l-.06 .07h-.08l-.06-.07z', fill: '#6b7280' },
];

/** The stretches of white cells between walls, across and down. */
function stretchesOf({ rows, columns, isOpen }: Board): Cell[][] {
  const stretches: Cell[][] = [];
  for (const line of [...rows, ...columns]) {
    line.forEach((cell, at) => {
      if (!isOpen(cell)) return;
      if (at > 0 && isOpen(line[at - 1])) stretches[stretches.length - 1].push(cell);
      else stretches.push([cell]);
    });
  }
  return stretches;
}

function numbersOn({ rows, tileAt }: Board): { wall: Cell; lamps: number }[] {
  const numbers = [];
  for (const wall of rows.flat()) {
    const tile = tileAt(wall) ?? '';
    if (tile >= '0' && tile <= '4') numbers.push({ wall, lamps: Number(tile) });
  }
  return numbers;
}

/** A lamp at a number's corner lights two of its neighbours, and the number may not be able to spare both. */
function* corners(board: Board, valueAt: ValueAt): Generator<Deduction> {
  for (const { wall, lamps } of numbersOn(board)) {
    const possible = board.beside(wall).filter((cell) => valueAt(cell) !== empty);
    if (possible.length !== lamps + 1) continue;
    const open = possible.filter((cell) => valueAt(cell) === undefined);
    const across = open.filter(([row]) => row === wall[0]);
    const cells = open
      .filter(([row]) => row !== wall[0])
      .flatMap(([row]) => across.map(([, column]): Cell => [row, column]));
    const text = `The ${lamps} at ${describeCell(wall)} can spare only one neighbour, and a lamp at its corner would light two.`;
    yield { cells, value: empty, text, because: [wall, ...open] };
  }
}

export const akari = gridKind({
  name: 'akari',
  label: 'Akari',
  goal: 'Light every white cell with lamps.',
  values: [
    {
      letter: empty,
      name: 'dot',
      one: 'empty',
      many: 'empty',
      art: [{ d: 'M.5 .5h0', stroke: 'currentColor', width: 0.15, opacity: 0.5 }],
    },
    { letter: lamp, name: 'lamp', art: lampArt },
  ],
  firstIsBlank: true,
  tiles: [
    { letter: '#', name: 'wall', isWall: true, share: 0.2, aliases: 'xXB█■', art: wallArt },
    ...[...'01234'].map((letter) => ({
      letter,
      name: letter,
      isWall: true,
      on: '#',
      art: [...wallArt, { text: letter, fill: '#fff' }],
    })),
  ],
  size: { min: 4, max: 30, usual: 10 },
  isTurnable: true,
  rules: [
    {
      name: 'Line of Sight',
      sentence: 'No lamp lights another.',
      isPlain: true,
      shown: ['*??*', '????', '????', '????'],
      constraints: (board) =>
        stretchesOf(board)
          .filter(({ length }) => length > 1)
          .map((cells) => count(cells, lamp, { most: 1 })),
    },
    {
      name: 'Number',
      sentence: 'A number counts the lamps beside its wall.',
      shown: ['?*??', '*?*?', '????', '????'],
      constraints: (board) =>
        numbersOn(board).map(({ wall, lamps }) =>
          count(board.beside(wall), lamp, lamps, {
            clue: wall,
            text: () =>
              `The wall at ${describeCell(wall)} has ${counted(lamps, 'lamp')} beside it.`,
          }),
        ),
    },
    {
      name: 'Last Light',
      sentence: 'Every white cell is lit. Light runs straight, as far as a wall.',
      constraints(board) {
        const seen = new Map<Cell, Cell[]>();
        for (const cells of stretchesOf(board)) {
          for (const cell of cells)
            seen.set(cell, seen.get(cell)?.concat(cells.filter((it) => it !== cell)) ?? cells);
        }
        return [...seen].map(([cell, cells]) =>
          count(
            cells,
            lamp,
            { least: 1 },
            { text: () => `A lamp must light ${describeCell(cell)}.` },
          ),
        );
      },
    },
  ],
  techniques: [{ name: 'Corner', effort: 2, find: corners }],
  example: { grid: ['....', '.3..', '.#..', '...1'] },
  backdrop(board, valueAt) {
    const lit = stretchesOf(board).filter((cells) => cells.some((cell) => valueAt(cell) === lamp));
    return [{ d: squares([...new Set(lit.flat())]), fill: '#ffd54a', opacity: 0.34 }];
  },
  link,
});
