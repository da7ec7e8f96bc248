/** The stand-in for a kind that is not loaded. Its levels are kept whole, and cannot ship. */
import { z } from 'zod';
import type { PuzzleKind } from '../kit/kind.ts';
import { levelFields, type Level } from '../kit/level.ts';
import { unjudged } from '../kit/phases.ts';
import { solverKind } from '../kit/solver-kind.ts';

const notPuzzle = ['kind', 'editor', 'locks', 'teaches', ...Object.keys(levelFields)];

export const notLoaded = (name: string): string =>
  `The kind "${name}" is not loaded. Name its file or package with --kind, or in the app with "Add a kind".`;

/** Nobody knows which fields are an absent kind's puzzle, so all that could be count. */
export function gameFieldsIn(kind: PuzzleKind, level: Level): readonly string[] {
  return kind.isAbsent
    ? Object.keys(level).filter((field) => !notPuzzle.includes(field))
    : kind.gameFields;
}

export function absentKind(name: string): PuzzleKind {
  const message = notLoaded(name);
  const puzzleOf = (level: Level): Level => ({
    kind: name,
    ...Object.fromEntries(gameFieldsIn(kind, level).map((field) => [field, level[field]])),
  });
  const kind: PuzzleKind = {
    ...solverKind({
      name,
      label: name,
      goal: message,
      example: { name },
      solve: () => ({ solutions: [], difficulty: 0 }),
      check: () => [message],
    }),
    isAbsent: true,
    schema: z.looseObject({ kind: z.literal(name), ...levelFields }),
    gameFields: [],
    sizeOf: () => '(not loaded)',
    puzzleOf,
    canonicalOf: (level) => JSON.stringify(puzzleOf(level)),
    analyse: () => unjudged('kind-not-loaded', 'Kind not loaded', message),
  };
  return kind;
}
