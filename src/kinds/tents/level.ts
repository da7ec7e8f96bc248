import { z } from 'zod';
import { lockFields } from '../../kit/design/locks.ts';
import { canonicalText, canonicalTurn, turnedLetters, turnedLines } from '../../kit/grid.ts';
import { levelFields } from '../../kit/level.ts';

export const largestSide = 100;

const clues = z.array(z.int().min(0).max(999).nullable());

/** What the editor remembers beside the puzzle. The solver and the player never read it. */
const editor = z.looseObject({
  /** Whether the clues count `tents` and the given tents, or are typed. */
  cluesFollow: z.boolean(),
  /** The tents that the designer has planned, which the player is not shown. */
  tents: z.array(z.tuple([z.int().min(0), z.int().min(0)])),
  /** The value behind each hidden clue, so that it can be shown again. */
  rowClues: clues.optional(),
  colClues: clues.optional(),
});

const side = (what: string): string => `a Tents board has from 1 to ${largestSide} ${what}`;

export const tentsSchema = z
  .looseObject({
    kind: z.literal('tents'),
    ...levelFields,
    grid: z
      .array(
        z
          .string()
          .min(1, side('columns'))
          .max(largestSide, side('columns'))
          .regex(/^[XRTG]*$/, 'a cell must be X (unknown), R (tree), T (tent) or G (grass)'),
      )
      .min(1, side('rows'))
      .max(largestSide, side('rows')),
    rowClues: clues,
    colClues: clues,
    editor: editor.optional(),
    ...lockFields,
  })
  .superRefine(({ grid, rowClues, colClues, editor }, context) => {
    if (grid.length === 0) return;
    const fault = (path: (string | number)[], message: string): void =>
      context.addIssue({ code: 'custom', path, message });
    const width = grid[0].length;
    const uneven = grid.findIndex((row) => row.length !== width);
    if (uneven >= 0) {
      const cells = grid[uneven].length;
      fault(['grid'], `row ${uneven + 1} has ${cells} cells, but row 1 has ${width}`);
    }
    if (rowClues.length !== grid.length) {
      fault(['rowClues'], `there are ${rowClues.length} clues for ${grid.length} rows`);
    }
    if (colClues.length !== width) {
      fault(['colClues'], `there are ${colClues.length} clues for ${width} columns`);
    }
    if (editor?.tents.some(([row, column]) => row >= grid.length || column >= width)) {
      fault(['editor', 'tents'], 'a planned tent lies off the board');
    }
  });

export type TentsLevel = z.infer<typeof tentsSchema>;

/** Unknown, tree, tent or grass. */
export type Mark = 'X' | 'R' | 'T' | 'G';

export function puzzleOf({ kind, grid, rowClues, colClues }: TentsLevel): TentsLevel {
  return { kind, grid, rowClues, colClues };
}

function turnedPuzzle({ grid, rowClues, colClues }: TentsLevel, turn: number): TentsLevel {
  const { row, column } = turnedLines({ row: rowClues, column: colClues }, turn);
  return { kind: 'tents', grid: turnedLetters(grid, turn), rowClues: row, colClues: column };
}

const textOf = ({ grid, rowClues, colClues }: TentsLevel): string =>
  JSON.stringify([grid, rowClues, colClues]);

export function canonicalOf(level: TentsLevel): string {
  return canonicalText((turn) => textOf(turnedPuzzle(level, turn)));
}

/** One puzzle for all levels that a turn makes equal, and the turn that leads from `level` to it. */
export function canonicalPuzzleOf(level: TentsLevel): { puzzle: TentsLevel; turn: number } {
  const turn = canonicalTurn((each) => textOf(turnedPuzzle(level, each)));
  return { puzzle: turnedPuzzle(level, turn), turn };
}
