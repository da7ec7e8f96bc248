/** The rules of play for every grid kind. Nothing here searches. */
import { z } from 'zod';
import type { Contradiction } from '../analysis.ts';
import { distinct, type Cell } from '../cell.ts';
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
import type { GridDefinition, GridMove } from './definition.ts';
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

const contentOf = ({ rows, ruledOut }: GridState, cell: Cell): string =>
  `${rows[cell[0]]?.[cell[1]]}${ruledOut[String(cell)] ?? ''}`;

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

  /** The marks are made in order, so one move can empty a cell and mark it again. */
  function apply(level: GridLevel, state: GridState, { marks }: GridMove): GridState {
    let { rows } = state;
    const ruledOut = { ...state.ruledOut };
    for (const { cell, to } of marks) {
      if (factsOf(level).first[cell[0]]?.[cell[1]] !== open) continue;
      const struck = ruledOut[String(cell)] ?? '';
      const canStrike = letters.length > 2 && rows[cell[0]][cell[1]] === open;
      if (to === open || letters.includes(to)) {
        rows = withCells(rows, [cell], to);
        delete ruledOut[String(cell)];
      } else if (canStrike && to[0] === '!' && letters.includes(to[1]) && !struck.includes(to[1]))
        ruledOut[String(cell)] = struck + to[1];
    }
    const next = { rows, ruledOut };
    return marks.some(({ cell }) => contentOf(next, cell) !== contentOf(state, cell))
      ? next
      : state;
  }

  return {
    start: (level) => ({ rows: factsOf(level).first, ruledOut: {} }),
    apply,
    cellsChanged(level, state, move) {
      const next = apply(level, state, move);
      return distinct(move.marks.map(({ cell }) => cell)).filter(
        (cell) => contentOf(next, cell) !== contentOf(state, cell),
      );
    },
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
