/** How a kind with its own solver is played: by its moves if it states them, and else in the studio's own build. */
import { z } from 'zod';
import type { Step } from './analysis.ts';
import { areaAround, type Cell } from './cell.ts';
import { sortedJsonOf } from './collections.ts';
import type { Control } from './control.ts';
import { movesOf, strokesOn } from './controls.ts';
import { messageOf } from './errors.ts';
import type { PuzzleKind } from './kind.ts';
import type { Level } from './level.ts';
import type { Solved, SolverDefinition } from './solver-definition.ts';
import { beat } from './watchdog.ts';

type Rules = 'start' | 'apply' | 'moveSchema' | 'cellsChanged' | 'isSolved' | 'outlookOf' | 'hint';

export interface SolverPlay extends Pick<PuzzleKind, Rules | 'isLossFinal'> {
  /** Why a claimed solution cannot be played; empty when it can. */
  replay(level: Level, solution: unknown): string[];
  /** Of a solution that can be played. */
  walkOf(level: Level, solution: unknown): Step[];
}

/** In cells. Trying longer ones on a large board would take too long. */
const longestDrag = 8;

/** The one move: the tester says that they solved the level where it is played. */
export const solvedMove = { isSolved: true } as const;

const stepOf = (name: string, text: string, cells: Cell[], move: unknown, choices = 1): Step => ({
  ...{ rule: name.toLowerCase(), name, text, choices },
  ...{ cells, because: [], move },
});

export const playedElsewhere = (): SolverPlay => ({
  start: () => false,
  apply: () => true,
  moveSchema: z.object({ isSolved: z.literal(true) }),
  cellsChanged: () => [],
  isSolved: (_level, state) => state === true,
  outlookOf: () => 'open',
  hint: () => null,
  replay: () => [],
  walkOf: () => [stepOf('Solver', "The kind's own solver finds the solution.", [], solvedMove)],
});

export type PlayedDefinition = SolverDefinition &
  Required<Pick<SolverDefinition, 'draw' | 'pens' | 'apply' | 'isSolved' | 'describeMove'>>;

export const isPlayed = (definition: SolverDefinition): definition is PlayedDefinition =>
  definition.apply !== undefined;

export function playedByMoves(
  definition: PlayedDefinition,
  start: (level: Level) => Level,
  solve: (position: Level, control?: Control) => Solved,
): SolverPlay {
  const described = z.object({ text: z.string(), cells: z.array(z.tuple([z.int(), z.int()])) });
  function describe(position: Level, move: unknown): z.infer<typeof described> {
    const { data } = described.safeParse(definition.describeMove(position, move));
    if (!data)
      throw new Error('`describeMove` must give { text, cells }, each cell as [row, column].');
    return data;
  }

  // The author's code gets a copy, so that a change in place cannot spoil undo.
  function after(position: Level, move: unknown): Level {
    const next = { ...position, ...definition.apply(structuredClone(position), move) };
    return sortedJsonOf(next) === sortedJsonOf(position) ? position : next;
  }

  /** The different positions that a click or a straight drag can make, and the one that is chosen. */
  function choicesAt(position: Level, chosen: Level): number {
    const strokes = strokesOn(definition.draw(position), longestDrag);
    const moves = movesOf(definition.pens, strokes, structuredClone(position));
    const made = moves.map((move) => after(position, move)).filter((next) => next !== position);
    return new Set([chosen, ...made].map(sortedJsonOf)).size;
  }

  const answers = new WeakMap<Level, Solved>();
  const answerAt = (position: Level, control?: Control): Solved =>
    answers.get(position) ??
    (answers.set(position, solve(position, control)).get(position) as Solved);

  return {
    start,
    apply: (_level, position, move) => after(position as Level, move),
    moveSchema: z.json(),
    cellsChanged: (_level, position, move) => describe(position as Level, move).cells,
    isSolved: (_level, position) => Boolean(definition.isSolved(position as Level)),
    isLossFinal: true,
    outlookOf(_level, position, control) {
      const { solutions, isAll = true } = answerAt(position as Level, control);
      return solutions.length > 0 ? 'open' : isAll ? 'lost' : 'unknown';
    },
    hint(_level, state, control) {
      const position = state as Level;
      if (definition.isSolved(position)) return null;
      const [moves = []] = answerAt(position, control).solutions as unknown[][];
      if (moves.length === 0) return null;
      const [{ text, cells }, { width, height }] = [
        describe(position, moves[0]),
        definition.draw(position),
      ];
      const way =
        moves.length === 1
          ? 'One move solves it.'
          : `From here it can be solved in ${moves.length} moves.`;
      return {
        ...{ move: moves[0], text, cells },
        look:
          cells.length > 0
            ? {
                text: 'The next move is among the marked cells.',
                cells: areaAround(cells, height, width),
              }
            : { text: 'It can still be solved from here.', cells },
        reason: { name: 'The way on', text: way },
      };
    },
    replay(level, moves) {
      if (!Array.isArray(moves)) return ['A solution must be a list of moves.'];
      let position = start(level);
      for (const [index, move] of moves.entries()) {
        if (definition.isSolved(position)) return [`It is solved before move ${index + 1}.`];
        try {
          const next = after(position, move);
          if (next === position) return [`Move ${index + 1} of the solution is not allowed.`];
          position = next;
        } catch (error) {
          return [`Move ${index + 1} of the solution cannot be made. ${messageOf(error)}`];
        }
      }
      return definition.isSolved(position) ? [] : ['The moves of the solution do not solve it.'];
    },
    walkOf(level, moves) {
      let position = start(level);
      return (moves as unknown[]).map((move) => {
        beat();
        const { text, cells } = describe(position, move);
        const before = position;
        position = after(before, move);
        return stepOf('Move', text, cells, move, choicesAt(before, position));
      });
    },
  };
}
