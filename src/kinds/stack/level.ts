import { z } from 'zod';
import type { Cell } from '../../kit/cell.ts';
import { lockFields } from '../../kit/design/locks.ts';
import { withCells } from '../../kit/grid.ts';
import { levelFields } from '../../kit/level.ts';
import { plainGoal } from './goal.ts';
import { emptyRow, matrixHeight, matrixWidth, pieceNames } from './pieces.ts';
import { rulesOf, unusualIn, usualRules } from './rules.ts';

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
    /** One T-spin, regular or mini, that clears exactly that many lines. */
    z.looseObject({
      type: z.literal('spin'),
      lines: z.int().min(0).max(3),
      mini: z.boolean().optional(),
    }),
    /** That many pieces in a row each clear a line. */
    z.looseObject({ type: z.literal('combo'), clears: lines }),
    /** No grey cell is left. */
    z.looseObject({ type: z.literal('dig') }),
  ]),
  /** The goal is met with the last piece, and no earlier. */
  useAll: z.boolean().optional(),
  /** The piece that starts in hold. */
  held: z.enum(pieceNames).optional(),
  rules: z
    .looseObject({
      kicks: z.enum(['srs', 'srs+']).optional(),
      halfTurn: z.boolean().optional(),
      softDrop: z.boolean().optional(),
    })
    .superRefine((rules, context) => {
      // A rule that is passed over for its spelling would have the level proven under other rules.
      const plain = (name: string): string => name.toLowerCase().replace(/[_ -]|s$/g, '');
      for (const given of Object.keys(rules)) {
        const meant = Object.keys(usualRules).find(
          (name) => name !== given && plain(name) === plain(given),
        );
        if (meant)
          context.addIssue({ code: 'custom', path: [given], message: `write it as "${meant}"` });
      }
    })
    .optional(),
  /** A script, as an analysis gives one. The walk, the hints and the pack follow it. */
  intendedSolution: z.string().max(20_000).optional(),
  /** Any other solution is an error. */
  mustBeUnique: z.boolean().optional(),
  ...lockFields,
});

export type StackLevel = z.infer<typeof stackSchema>;

/** All the rows of the matrix that a field is the bottom of. */
export function matrixOf(field: readonly string[]): string[] {
  return [...Array<string>(matrixHeight - field.length).fill(emptyRow), ...field];
}

/** The rows from the highest that holds a block. */
export function fieldOf(matrix: readonly string[]): string[] {
  const top = matrix.findIndex((row) => row !== emptyRow);
  return top < 0 ? [] : matrix.slice(top);
}

/** The colours of the blocks do not count, but that a dig tells grey from the rest. */
export function puzzleOf(level: StackLevel): StackLevel {
  const { kind, field, queue, hold, goal, held, useAll } = level;
  const blocks = fieldOf(field).map((row) =>
    row.replace(/[^_X]/g, goal.type === 'dig' ? 'O' : 'X'),
  );
  const rules = unusualIn(rulesOf(level));
  return {
    kind,
    field: blocks,
    queue,
    hold,
    goal: plainGoal(goal),
    ...(useAll && { useAll }),
    ...(held && { held }),
    ...(rules && { rules }),
  };
}

/** The held piece is one of them. */
export function pieceCountOf({ queue, held }: StackLevel): number {
  return queue.length + Number(held !== undefined);
}

/** A mirror image is another puzzle, since kicks are not symmetric. */
export function canonicalOf(level: StackLevel): string {
  return JSON.stringify(puzzleOf(level));
}

export function paintedField(field: string[], cells: readonly Cell[], letter: string): string[] {
  return fieldOf(withCells(matrixOf(field), cells, letter));
}
