/** What an author states of a puzzle that has a solver of its own. `solverKind` makes a kind of it. */
import { z } from 'zod';
import type { Art } from './art.ts';
import type { Cell } from './cell.ts';
import { partSchemas, type Fields, type OwnTool, type PlayControls } from './controls.ts';
import { kindNamePattern } from './kind.ts';
import { parseWith, type Level } from './level.ts';
import type { Picture } from './picture/svg.ts';

/** A board of that many cells across and down. */
export interface Scene {
  width: number;
  height: number;
  art: Art;
}

export interface Solved {
  /** None, the only one, or two or more. In a kind with `apply`, each is a list of moves. */
  solutions: unknown[];
  /** False if the search did not rule out more solutions than these. */
  isAll?: boolean;
  /** From 0 to 10. */
  difficulty?: number;
  length?: number;
  techniques?: string[];
}

/** A position is a level too: the one that is left to solve. So the solver also gives the hints. */
export interface SolverDefinition extends PlayControls<[position: Level], unknown> {
  name: string;
  label: string;
  /** What the player is to do, as a sentence. */
  goal: string;
  /** The fields of a valid level. Their names are those that make up the puzzle, and ship. */
  example: Fields;
  /** Why a level is not valid, if it is not. */
  validate?(level: Level): string | undefined;
  /** A long search calls `checkpoint` often, or it is taken to hang. */
  solve(level: Level, work: { checkpoint(): void }): Solved;
  /** Why a claimed solution is none; empty when it holds. It must trust no input. A kind with `apply` needs none. */
  check?(level: Level, solution: unknown): string[];
  /** Whether a level with several solutions may ship. */
  allowsSeveral?: boolean;
  sizeOf?(level: Level): string;
  /** A whole SVG, with its size in cells. By default it follows from `draw`. */
  pictureOf?(level: Level, solution?: unknown): Picture;
  /** Raise it when difficulties change. */
  version?: number;

  draw?(position: Level): Scene;
  tools?: readonly OwnTool[];
  /** The fields that a move changes, or nothing if it is not allowed. */
  apply?(position: Level, move: unknown): Fields | undefined;
  isSolved?(position: Level): boolean;
  /** The move as a sentence, and its cells, for hints and the walk. */
  describeMove?(position: Level, move: unknown): { text: string; cells: Cell[] };
}

/** For each part, those without which it cannot work. */
const needs = {
  tools: ['draw'],
  keys: ['pens'],
  pens: ['apply'],
  isSolved: ['apply'],
  apply: ['draw', 'pens', 'isSolved', 'describeMove'],
} as const;

export function refuseUnsoundSolver(definition: SolverDefinition): void {
  const { text, call, implement, pens, keys } = partSchemas();
  const own = call.optional();
  const schema = z.strictObject({
    ...{ label: text, goal: text, solve: call, pens, keys },
    ...{ validate: own, check: own, sizeOf: own, pictureOf: own },
    ...{ draw: own, apply: own, isSolved: own, describeMove: own },
    name: z.string().regex(kindNamePattern, 'it must be small letters and digits'),
    example: z
      .record(z.string(), z.json())
      .refine((it) => Object.keys(it).length > 0, 'it has no field'),
    allowsSeveral: z.boolean().optional(),
    version: z.int().min(1).optional(),
    tools: z.array(implement).min(1).optional(),
  });
  parseWith(schema, definition, 'Not a valid solver kind');
  if (!definition.check && !definition.apply)
    throw new Error('A solver kind needs `check` or `apply`.');
  for (const [part, others] of Object.entries(needs)) {
    const missing = others.find((other) => !definition[other]);
    if (part in definition && missing)
      throw new Error(`\`${part}\` needs \`${missing}\` beside it.`);
  }
}
