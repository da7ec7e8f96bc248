import { z } from 'zod';
import type { Cell } from '../../kit/cell.ts';
import { withCells } from '../../kit/grid.ts';
import { levelFields } from '../../kit/level.ts';
import { matrixHeight, matrixWidth } from './pieces.ts';

export const longestQueue = 64;
/** What the longest queue could clear from a full matrix. */
export const mostLines = matrixHeight + Math.floor((4 * longestQueue) / matrixWidth);

const lines = z.int().min(1).max(mostLines);

export const stackSchema = z.looseObject({
  kind: z.literal('stack'),
  ...levelFields,
  /** The bottom rows of the matrix, top first. */
  field: z
    .array(
      z
        .string()
        .length(matrixWidth, `a row has ${matrixWidth} cells`)
        .regex(/^[_XIOTSZJL]*$/, 'a cell must be _ (empty), X (grey) or one of IOTSZJL'),
    )
    .max(matrixHeight, `the matrix has ${matrixHeight} rows`),
  queue: z
    .string()
    .max(longestQueue, `a queue holds at most ${longestQueue} pieces`)
    .regex(/^[IOTSZJL]*$/, 'a piece must be one of IOTSZJL'),
  hold: z.boolean(),
  goal: z.discriminatedUnion('type', [
    /** An empty matrix after at least one piece; with `lines`, after exactly that many. */
    z.looseObject({ type: z.literal('clear'), lines: lines.optional() }),
    /** At least that many lines. */
    z.looseObject({ type: z.literal('lines'), lines }),
  ]),
  rules: z
    .looseObject({
      kicks: z.enum(['srs', 'srs+']).optional(),
      halfTurn: z.boolean().optional(),
      softDrop: z.boolean().optional(),
    })
    .optional(),
});

export type StackLevel = z.infer<typeof stackSchema>;

export const emptyRow = '_'.repeat(matrixWidth);

/** All the rows of the matrix that a field is the bottom of. */
export function matrixOf(field: readonly string[]): string[] {
  return [...Array<string>(matrixHeight - field.length).fill(emptyRow), ...field];
}

/** The rows from the highest that holds a block. */
export function fieldOf(matrix: readonly string[]): string[] {
  const top = matrix.findIndex((row) => row !== emptyRow);
  return top < 0 ? [] : matrix.slice(top);
}

/** The colours of the blocks do not count. */
export function puzzleOf({ kind, field, queue, hold, goal }: StackLevel): StackLevel {
  const blocks = fieldOf(field).map((row) => row.replace(/[^_]/g, 'X'));
  const aim = { type: goal.type, lines: goal.lines } as StackLevel['goal'];
  return { kind, field: blocks, queue, hold, goal: aim };
}

/** A mirror image is another puzzle, since kicks are not symmetric. */
export function canonicalOf(level: StackLevel): string {
  return JSON.stringify(puzzleOf(level));
}

export function paintedField(field: string[], cells: readonly Cell[], letter: string): string[] {
  return fieldOf(withCells(matrixOf(field), cells, letter));
}
