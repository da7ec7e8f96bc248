import { z } from 'zod';
import { isRecord } from '../../kit/collections.ts';
import { lockFields } from '../../kit/design/locks.ts';
import { allTurns, canonicalText, canonicalTurn } from '../../kit/grid.ts';
import { levelFields } from '../../kit/level.ts';
import {
  boardOf,
  givenOf,
  lookOf,
  looksOf,
  outlineOf,
  pieceId,
  turnCount,
  twinKeyOf,
  withoutGiven,
} from './shape.ts';
import type { TilingProblem } from './solver/problem.ts';

export const largestSide = 64;
export const mostPieces = 256;
export const widestGap = 3;

const side = (what: string): z.ZodInt => {
  const limit = `a Fit board has from 1 to ${largestSide} ${what}`;
  return z.int().min(1, limit).max(largestSide, limit);
};
const tooLarge = `it can be at most ${largestSide} cells across`;
const picture = z
  .array(z.string().min(1).max(largestSide, tooLarge))
  .min(1)
  .max(largestSide, tooLarge);
/** How many cells from the board a home or a seat can be. */
export const furthestOffset = 10_000;

const offset = z.number().min(-furthestOffset).max(furthestOffset);

const piece = z.looseObject({
  id: z.string().min(1).max(100),
  /** Rows over the bounding box, as the piece lies in the solution. `.` is no cell. */
  shape: picture,
  /** Where the bounding box's top left corner lies in the solution. */
  home: z.tuple([offset.int(), offset.int()]).optional(),
  /** Where it lies when the level opens, in cells from the board's top left corner. */
  seat: z.tuple([offset, offset]).optional(),
  /** How it lies at its seat: a turn as in kit/grid.ts. It counts only as far as `turning` allows. */
  turn: z.int().min(0).max(7).optional(),
  /** A scramble leaves it where it is. */
  pinned: z.boolean().optional(),
  /** It starts at its home, and the player cannot move it. */
  given: z.boolean().optional(),
});

export const fitSchema = z
  .looseObject({
    kind: z.literal('fit'),
    ...levelFields,
    rows: side('rows'),
    cols: side('columns'),
    /** Rows of `#` and `.`; a full rectangle when absent. */
    outline: picture.optional(),
    turning: z.enum(['none', 'rotate', 'flip']).optional(),
    pieces: z.array(piece).max(mostPieces, `a Fit level has at most ${mostPieces} pieces`),
    /** The proportions of the target screen; `defaultScreen` when absent. */
    screen: z.object({ width: z.number().positive(), height: z.number().positive() }).optional(),
    /** An opening whose "kept" is below this gets a warning. */
    leastKept: z.number().min(0).max(1).optional(),
    /** How a scramble lays the pieces out. */
    scramble: z
      .object({
        /** The empty cells between two pieces; 1 when absent. */
        gap: z.int().min(0).max(widestGap).optional(),
        /** On all four sides of the board, or in trays above and below it. */
        layout: z.enum(['around', 'trays']).optional(),
      })
      .optional(),
    ...lockFields,
  })
  .superRefine(({ rows, cols, outline, pieces }, context) => {
    const fault = (path: (string | number)[], message: string): void =>
      context.addIssue({ code: 'custom', path, message });
    if (outline && (outline.length !== rows || outline.some((row) => row.length !== cols))) {
      fault(['outline'], `it must have ${rows} rows of ${cols} cells, like the board`);
    }
    if (outline?.some((row) => /[^#.]/.test(row))) fault(['outline'], 'a cell must be # or .');
    const ids = new Set<string>();
    pieces.forEach(({ id, shape, home, given }, index) => {
      if (given && !home) fault(['pieces', index, 'home'], 'a given piece needs one, to start at');
      if (ids.has(id)) fault(['pieces', index, 'id'], `two pieces have the id "${id}"`);
      ids.add(id);
      const path = ['pieces', index, 'shape'];
      if (shape.some((row) => row.length !== shape[0].length)) {
        fault(path, 'its rows differ in length');
      } else if (shape.some((row) => /\s/.test(row))) fault(path, 'write . where there is no cell');
      else if (shape.length > 0 && !fillsItsBox(shape)) {
        fault(path, 'its first and last row and column must each hold a cell');
      }
    });
  });

function fillsItsBox(shape: string[]): boolean {
  const column = (index: number): string => shape.map((row) => row.at(index)).join('');
  const edges = [shape[0], shape[shape.length - 1], column(0), column(-1)];
  return edges.every((edge) => /[^.]/.test(edge));
}

export type FitLevel = z.infer<typeof fitSchema>;
export type Piece = FitLevel['pieces'][number];

export const defaultScreen = { width: 9, height: 16 };

/** How far loose pieces stay from the board, in cells. */
export const clearance = 0.28;

/** A board and a hand of shapes. Their ids, order and seats do not count, nor the homes of any but given pieces. */
export function puzzleOf(level: FitLevel): FitLevel {
  const { kind, rows, cols, turning = 'none' } = level;
  const hand = withoutGiven(level)
    .pieces.map(({ shape }) => twinKeyOf(shape, turnCount(level)))
    .sort()
    .map((look) => ({ shape: look.split('/') }));
  const fixed = givenOf(level).map(({ shape, home, given }) => ({
    shape: lookOf(shape).split('/'),
    home,
    given,
  }));
  const pieces = [...hand, ...fixed].map((piece, index) => ({ id: pieceId(index), ...piece }));
  return { kind, rows, cols, outline: outlineOf(level), turning, pieces };
}

/** For each turn of the whole level: its board, and then its hand, as looks in one order. */
function turnedLooksOf(whole: FitLevel): string[][] {
  const level = withoutGiven(whole);
  const turns = turnCount(level);
  const pieces = level.pieces.map(({ shape }) => looksOf(shape, allTurns.length));
  return looksOf(boardOf(level).shape, allTurns.length).map((board, turn) => {
    // The player's own turns lead from this one to the others of its group of 1, 4 or 8.
    const first = turn - (turn % turns);
    return [board, ...pieces.map((looks) => looks.slice(first, first + turns).sort()[0]).sort()];
  });
}

export function canonicalOf(level: FitLevel): string {
  const looks = turnedLooksOf(level);
  return canonicalText((turn) => [turnCount(level), ...looks[turn]].join(' '));
}

/** One problem for all levels that are the same puzzle, and the turn that leads from `level` to it. */
export function canonicalProblemOf(level: FitLevel): TilingProblem & { turn: number } {
  const looks = turnedLooksOf(level);
  // Upright, since a board is best filled across its shorter side.
  const widthOf = ([board]: string[]): string => `${board.split('/')[0].length}`.padStart(2, '0');
  const turn = canonicalTurn((each) => [widthOf(looks[each]), ...looks[each]].join(' '));
  const [outline, ...shapes] = looks[turn].map((look) => look.split('/'));
  return { outline, shapes, turns: turnCount(level), turn };
}

const plainLabels = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
const firstAccentedLabel = 0x100;

/**
 * The character that stands for each piece in a solution. An id of one character is its own label.
 * The other pieces, in order, take the first that is free of A-Z, a-z, 0-9 and the letters from Ā.
 */
export function labelsOf(pieces: readonly { id: string }[]): string[] {
  const isLabel = (id: string): boolean => /^[^.\s]$/.test(id);
  const taken = new Set(pieces.map(({ id }) => id));
  let next = 0;
  const freeLabel = (): string => {
    const index = next++;
    const label =
      plainLabels[index] ?? String.fromCharCode(firstAccentedLabel + index - plainLabels.length);
    return taken.has(label) ? freeLabel() : label;
  };
  return pieces.map(({ id }) => (isLabel(id) ? id : freeLabel()));
}

/** Reads the board file of a word-block game, which is a Fit level in all but its `kind`. */
export function fromBoardFile(raw: Record<string, unknown>): Record<string, unknown> | undefined {
  if (!('rows' in raw && 'cols' in raw && Array.isArray(raw.pieces))) return undefined;
  const pieces = raw.pieces.map((piece: unknown) => (isRecord(piece) ? withTextId(piece) : piece));
  return { kind: 'fit', ...withTextId(raw), pieces };
}

function withTextId(record: Record<string, unknown>): Record<string, unknown> {
  return typeof record.id === 'number' ? { ...record, id: String(record.id) } : record;
}
