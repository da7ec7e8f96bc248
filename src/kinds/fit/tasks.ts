import { z } from 'zod';
import type { Rework } from '../../kit/analysis.ts';
import type { Control } from '../../kit/control.ts';
import { lockGuardOf } from '../../kit/design/locks.ts';
import { InputError } from '../../kit/errors.ts';
import type { Task } from '../../kit/kind.ts';
import { seededRandom } from '../../kit/random.ts';
import { autoCut } from './generator/cut.ts';
import { fitSchema, type FitLevel } from './level.ts';
import { lockedValuesOf } from './locks.ts';
import { makeUnique } from './make-unique.ts';
import { reseat } from './opening/reseat.ts';
import { isSettled, scramble } from './opening/scramble.ts';
import { pictureOf } from './picture.ts';
import { letteredAsShown, shownPieces } from './shown.ts';
import { adopted, problemOf } from './solution.ts';
import { whyNoTiling } from './solver/causes.ts';
import { countTilings, defaultBudget } from './solver/tilings.ts';
import { turnedLevel } from './turned.ts';
import type { Tilings } from './types.ts';

const mostScrambles = 30;

const seed = z.union([z.string(), z.number()]).transform(String);
const pieceSize = z.int().min(1, 'a piece has at least 1 cell');

function piecesTask<Input>(
  input: z.ZodType<Input>,
  rework: (level: FitLevel, input: Input, control: Control) => FitLevel,
): Task<FitLevel, Input, Rework> {
  return {
    input,
    run(...given): Rework {
      const { pieces, locks } = rework(...given);
      return { patch: { pieces, ...(locks !== given[0].locks && { locks }) } };
    },
  };
}

const mostListed = 10_000;

/** The designer asked for this search and can stop it, so it gets more than a live count does. */
const tilingsBudget = 200 * defaultBudget;

/** Lists up to `limit` tilings of the level's pieces, wherever their homes are now. */
const tilings: Task<FitLevel, { limit: number }, Tilings> = {
  input: z.object({ limit: z.int().min(1).max(mostListed) }),
  run(level, { limit }, control): Tilings {
    const problem = problemOf(level);
    if (whyNoTiling(problem).length > 0) return { patches: [], isComplete: true };
    const found = countTilings(problem, {
      budget: tilingsBudget,
      keep: limit,
      stopAt: limit + 1,
      control,
    });
    const keepsLocks = lockGuardOf(lockedValuesOf, level);
    return {
      patches: found.tilings
        .map((tiling) => ({ pieces: adopted(level, tiling) }))
        .filter((patch) => keepsLocks({ ...level, ...patch })),
      isComplete: found.exact && found.count <= limit,
    };
  },
};

export const tasks = {
  tilings,

  'make-unique': {
    input: z.unknown(),
    run: (level, _, control) => makeUnique(level, control),
  } satisfies Task<FitLevel>,

  scramble: piecesTask(z.object({ seed: seed.optional() }).optional(), (level, input, control) => {
    if (level.pieces.length === 0) {
      throw new InputError('There are no pieces to scramble. Cut the board first.');
    }
    if (level.pieces.every((piece) => isSettled(level, piece))) {
      throw new InputError(
        'Every piece is pinned or locked. Free those that the scramble may move.',
      );
    }
    // With no seed, the present seats serve as one, so that scrambling again gives another layout.
    const seats = shownPieces(level)
      .map(({ seat }) => seat)
      .join(';');
    const [seed, before] = [input?.seed ?? seats, pictureOf(level).svg];
    // A small level has few good layouts, and one that only swaps twins looks like no change.
    for (let round = 0; ; round++) {
      const scrambled = scramble(level, round === 0 ? seed : `${seed}/${round}`, control);
      if (round === mostScrambles || pictureOf(scrambled).svg !== before) return scrambled;
    }
  }),

  /** A quarter turn would lay the opening across the screen, so it is scrambled afresh. */
  turn: {
    input: z.object({ turn: z.int().min(0).max(7) }),
    run(level, { turn }, control): Rework {
      const turned = turnedLevel(level, turn);
      const isSeated = turned.pieces.every(({ seat, given }) => seat ?? given);
      return { patch: turn % 2 === 1 && isSeated ? scramble(turned, 'turn', control) : turned };
    },
  } satisfies Task<FitLevel, { turn: number }, Rework>,

  /** Sets how pieces are laid out, and lays them out so, as one edit. */
  'lay-out': {
    input: fitSchema.shape.scramble,
    run(level, settings, control): Rework {
      const { pieces } = scramble({ ...level, scramble: settings }, 'lay-out', control);
      return { patch: { pieces, scramble: settings } };
    },
  } satisfies Task<FitLevel, FitLevel['scramble'], Rework>,

  reseat: piecesTask(z.object({ piece: z.string() }), (level, { piece }, control) =>
    reseat(level, piece, control),
  ),

  'auto-cut': piecesTask(
    z
      .object({ smallest: pieceSize, largest: pieceSize, seed })
      .refine(({ smallest, largest }) => smallest <= largest, {
        path: ['largest'],
        message: 'it cannot be less than the smallest size',
      }),
    (level, { seed, ...sizes }, control) =>
      letteredAsShown(
        scramble(autoCut(level, sizes, seededRandom('auto-cut', seed), control), seed, control),
      ),
  ),
};
