/**
 * A studio's own editor and play board, as functions from a gesture to its effect. The kit brings the
 * pointer, touch, keys, preview, zoom and undo, so a kind needs no DOM and also loads in the command.
 */
import { range } from 'es-toolkit';
import { z } from 'zod';
import type { Art } from './art.ts';
import { besideOf, isWithin, type Cell } from './cell.ts';
import { sortedJsonOf } from './collections.ts';
import { cellsIn, type GridSize } from './grid.ts';
import type { Level } from './level.ts';

/** A click, a tap or a drag. Space is a click at the cursor, and Shift with an arrow a drag of one cell. */
export interface Stroke {
  /** The cells of the board that it has crossed, in order. */
  cells: Cell[];
  /** Where it began and where it is now, in cells from the board's corner. */
  from: { x: number; y: number };
  to: { x: number; y: number };
}

/** Some of a level's fields. */
export type Fields = Record<string, unknown>;

/** `use` gives nothing for a gesture that has no effect. `Seen` is what it is told of the board. */
export interface Implement<Seen extends unknown[], Effect> {
  name: string;
  /** How it is used, as a sentence. */
  advice: string;
  art?: Art;
  use(stroke: Stroke, ...seen: Seen): Effect | undefined;
}

/** A tool of the editor gives the fields that it changes. */
export type OwnTool = Implement<[level: Level], Fields>;

export interface PlayControls<Seen extends unknown[], Move> {
  /** What the player plays with. Each gives a move. */
  pens?: readonly Implement<Seen, Move>[];
  /** Keys that come before the cursor's. `key` is a small letter, a digit, or a name such as `ArrowUp`. */
  keys?: {
    advice: string;
    use(press: { key: string; cursor: Cell }, ...seen: Seen): Move | undefined;
  };
}

export function strokeThrough(cells: Cell[]): Stroke {
  const middleOf = ([row, column]: Cell): Stroke['from'] => ({ x: column + 0.5, y: row + 0.5 });
  return { cells, from: middleOf(cells[0]), to: middleOf(cells[cells.length - 1]) };
}

/** Every click, and every straight drag of up to `reach` cells. */
export function strokesOn(size: GridSize, reach = 1): Stroke[] {
  return cellsIn({ top: 0, left: 0, width: size.width, height: size.height }).flatMap((cell) => [
    strokeThrough([cell]),
    ...besideOf([0, 0]).flatMap(([down, right]) => {
      const ray = range(reach + 1)
        .map((step): Cell => [cell[0] + step * down, cell[1] + step * right])
        .filter((each) => isWithin(size, each));
      return range(1, ray.length).map((last) => strokeThrough(ray.slice(0, last + 1)));
    }),
  ]);
}

/** The different moves that the strokes give. */
export function movesOf<Seen extends unknown[], Move>(
  pens: readonly Implement<Seen, Move>[],
  strokes: readonly Stroke[],
  ...seen: Seen
): Move[] {
  const moves = strokes.flatMap((stroke) =>
    pens.map((pen) => pen.use(stroke, ...seen) ?? undefined),
  );
  return [...new Map(moves.map((move) => [sortedJsonOf(move), move])).values()].filter(
    (move) => move !== undefined,
  );
}

/** The shapes of the parts that both sorts of definition have, to name an author's slip. */
export function partSchemas(): Record<
  'text' | 'call' | 'art' | 'implement' | 'pens' | 'keys',
  z.ZodType
> {
  const text = z.string().min(1);
  const call = z.custom((it) => typeof it === 'function', 'it must be a function');
  const shape = z.strictObject({
    d: text,
    text,
    at: z.tuple([z.number(), z.number()]),
    fill: text,
    stroke: text,
    width: z.number(),
    opacity: z.number(),
  });
  const art = z.array(shape.partial()).optional();
  const implement = z.strictObject({ name: text, advice: text, art, use: call });
  const keys = z.strictObject({ advice: text, use: call }).optional();
  return { text, call, art, implement, pens: z.array(implement).min(1).optional(), keys };
}
