/** The rules of play for every grid kind. Nothing here searches. */
import { z } from 'zod';
import type { Contradiction } from '../analysis.ts';
import type { Cell } from '../cell.ts';
import { withCells } from '../grid.ts';
import {
  boardOf,
  constraintsOf,
  open,
  startOf,
  textOf,
  type GridLevel,
  type Stated,
} from './board.ts';
import { faultIn, optionsOf } from './check.ts';
import type { GridDefinition } from './definition.ts';
import { idOf } from './sentences.ts';

export const moveSchema = z.object({
  marks: z.array(
    z.object({
      cell: z.tuple([z.int(), z.int()]),
      to: z
        .string()
        .max(2)
        .describe(
          'The letter of a value, `?` to empty the cell, or `!` and a letter to rule that out.',
        ),
    }),
  ),
});
export type GridMove = { marks: { cell: Cell; to: string }[] };

export interface GridState {
  /** A letter for each cell, and `?` for an open one. */
  rows: string[];
  /** In a kind with more than two values: the letters that are ruled out, by "row,column". */
  ruledOut: Record<string, string>;
}

export interface PlayRules {
  start(level: GridLevel): GridState;
  apply(level: GridLevel, state: GridState, move: GridMove): GridState;
  cellsChanged(level: GridLevel, state: GridState, move: GridMove): Cell[];
  faultsOf(level: GridLevel, state: GridState): Contradiction[];
  isSolved(level: GridLevel, state: GridState): boolean;
}

export function playRulesOf(definition: GridDefinition): PlayRules {
  const letters = definition.values.map(({ letter }) => letter);
  const known = new WeakMap<GridLevel, { first: string[]; stated(): Stated[] }>();
  function factsOf(level: GridLevel): { first: string[]; stated(): Stated[] } {
    const present = known.get(level);
    if (present) return present;
    const board = boardOf(definition, level);
    let stated: Stated[] | undefined;
    const facts = {
      first: startOf(definition, board),
      stated: () => (stated ??= constraintsOf(definition, board)),
    };
    known.set(level, facts);
    return facts;
  }

  function changesOf(
    level: GridLevel,
    { rows, ruledOut }: GridState,
    { marks }: GridMove,
  ): GridMove['marks'] {
    return marks.filter(({ cell, to }) => {
      if (factsOf(level).first[cell[0]]?.[cell[1]] !== open) return false;
      const [now, struck = ''] = [rows[cell[0]][cell[1]], ruledOut[String(cell)]];
      if (to === open) return now !== open || struck !== '';
      if (to.length === 1) return letters.includes(to) && now !== to;
      return (
        letters.length > 2 &&
        to[0] === '!' &&
        letters.includes(to[1]) &&
        now === open &&
        !struck.includes(to[1])
      );
    });
  }

  return {
    start: (level) => ({ rows: factsOf(level).first, ruledOut: {} }),
    apply(level, state, move) {
      const changes = changesOf(level, state, move);
      let { rows } = state;
      const ruledOut = { ...state.ruledOut };
      for (const { cell, to } of changes) {
        if (to.length > 1) ruledOut[String(cell)] = (ruledOut[String(cell)] ?? '') + to[1];
        else {
          rows = withCells(rows, [cell], to);
          delete ruledOut[String(cell)];
        }
      }
      return changes.length > 0 ? { rows, ruledOut } : state;
    },
    cellsChanged: (level, state, move) => changesOf(level, state, move).map(({ cell }) => cell),
    faultsOf(level, { rows }) {
      const options = optionsOf(definition, rows);
      return factsOf(level)
        .stated()
        .flatMap((stated) => {
          const [cells, { name }, { clue }] = [
            faultIn(stated.constraint, options),
            definition.rules[stated.rule],
            stated.constraint,
          ];
          return cells
            ? {
                rule: idOf(name),
                name,
                text: textOf(definition, stated),
                cells: clue ? [clue, ...cells] : [...cells],
              }
            : [];
        });
    },
    isSolved(level, state) {
      const rows = state.rows.map((row) =>
        definition.firstIsBlank ? row.replaceAll(open, () => letters[0]) : row,
      );
      const options = optionsOf(definition, rows);
      return (
        !rows.join('').includes(open) &&
        !factsOf(level)
          .stated()
          .some(({ constraint }) => faultIn(constraint, options))
      );
    },
  };
}
