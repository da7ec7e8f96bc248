/** The kinds as the package exports them. Whatever is here must be supported for ever. */
import { registry, type kinds as registered } from '../kinds/index.ts';
import type { Analysis } from '../kit/analysis.ts';
import type { Control } from '../kit/control.ts';
import { checkGenerateRequest } from '../kit/generator.ts';
import type * as internal from '../kit/kind.ts';
import type { Hint } from '../kit/kind.ts';
import { parseWith, type Level } from '../kit/level.ts';

type Registered = typeof registered;

/** A brief, and the options of every kind. A kind refuses those that only others take. */
export type GenerateRequest = Registered[keyof Registered]['generate'] extends (
  request: infer Request,
) => unknown
  ? { [Field in keyof Request]: Request[Field] }
  : never;

export type AnalyseOptions = Pick<internal.AnalyseOptions, 'budget' | 'count' | 'control'>;

/**
 * A kind of puzzle. Levels, states and moves are plain JSON, and no method changes its arguments.
 * A malformed level or move throws an `InputError` that names the field at fault.
 */
export interface Kind<
  L extends Level = Level,
  State = unknown,
  Move = unknown,
  A extends Analysis<unknown, Move> = Analysis<unknown, Move>,
> {
  /** The value of a level's `kind`. */
  readonly name: L['kind'];
  readonly label: string;
  analyse(level: L, options?: AnalyseOptions): A;
  start(level: L): State;
  /** The next move, or `null` once the level is solved or when no solution is found from there. */
  hint(level: L, state: State, control?: Control): Hint<Move> | null;
  /** Gives back the same state for a move that is not allowed. */
  apply(level: L, state: State, move: Move): State;
  isSolved(level: L, state: State): boolean;
  /** A level with no error. Throws an `InputError` for a request that it cannot meet. */
  generate(request: GenerateRequest, control?: Control): L;
}

/** The `Kind` that has a registered kind's own types. */
type Published<K> = K extends {
  apply(level: infer L extends Level, state: infer State, move: infer Move): unknown;
  analyse(level: never): infer A;
}
  ? Kind<L, State, Move, A extends Analysis<unknown, Move> ? A : never>
  : never;

function published(kind: internal.PuzzleKind): Kind {
  const { name, label } = kind;
  const valid = (level: Level): Level =>
    parseWith(kind.schema, level, `Not a valid ${label} level`);
  const validMove = (move: unknown): unknown =>
    parseWith(kind.moveSchema, move, `Not a valid ${label} move`);
  return {
    name,
    label,
    analyse: (level, { budget, count, control } = {}) =>
      kind.analyse(level, { budget, count, control }),
    start: (level) => kind.start(valid(level)),
    hint: (level, state, control) => kind.hint(valid(level), state, control),
    apply: (level, state, move) => kind.apply(valid(level), state, validMove(move)),
    isSolved: (level, state) => kind.isSolved(valid(level), state),
    generate(request, control): Level {
      checkGenerateRequest(kind, request, registry.kinds);
      return kind.generate({ ...request, from: request.from && valid(request.from) }, control);
    },
  };
}

export const kinds = Object.fromEntries(
  registry.kinds.map((kind) => [kind.name, published(kind)]),
) as { readonly [Name in keyof Registered]: Published<Registered[Name]> };
