import type { Cell } from '../../kit/cell.ts';
import { cellsWhere, turnedLetters } from '../../kit/grid.ts';

export const matrixWidth = 10;
export const matrixHeight = 22;
export const emptyRow = '_'.repeat(matrixWidth);

export const pieceNames = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const;
export type PieceName = (typeof pieceNames)[number];

/** A piece in the matrix. `row` and `column` place the top left corner of its grid. */
export interface Block {
  piece: PieceName;
  /** Quarter turns clockwise from the way it spawns, 0 to 3. */
  rotation: number;
  row: number;
  column: number;
}

/** A piece turns inside its square grid. */
export const spawnGrids: Record<PieceName, readonly string[]> = {
  I: ['....', '####', '....', '....'],
  O: ['##', '##'],
  T: ['.#.', '###', '...'],
  S: ['.##', '##.', '...'],
  Z: ['##.', '.##', '...'],
  J: ['#..', '###', '...'],
  L: ['..#', '###', '...'],
};

export function isPieceName(letter: string | undefined): letter is PieceName {
  return pieceNames.some((name) => name === letter);
}

const rotations = Object.fromEntries(
  pieceNames.map((name) => [
    name,
    [0, 1, 2, 3].map((turn) =>
      cellsWhere(turnedLetters(spawnGrids[name], turn), (letter) => letter === '#'),
    ),
  ]),
);

/** The block's cells from the corner of its grid, in reading order. */
export const offsetsOf = ({ piece, rotation }: Block): readonly Cell[] =>
  rotations[piece][rotation];

/** In reading order. */
export function cellsOf(block: Block): Cell[] {
  return offsetsOf(block).map(([down, across]) => [block.row + down, block.column + across]);
}

const mirrorImages: Record<string, string> = { S: 'Z', Z: 'S', J: 'L', L: 'J' };

export function mirroredLetters(letters: string): string {
  return letters.replace(/[SZJL]/g, (letter) => mirrorImages[letter]);
}
