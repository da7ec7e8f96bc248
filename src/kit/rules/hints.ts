/** Help from any position of a grid level. */
import { Budget } from '../budget.ts';
import { areaAround, distinct, type Cell } from '../cell.ts';
import { not } from '../clause-learning/propagator.ts';
import { unattended, type Control } from '../control.ts';
import type { PuzzleKind } from '../kind.ts';
import { capitalised, counted } from '../words.ts';
import { open, type GridLevel } from './board.ts';
import type { GridDefinition, GridMove } from './definition.ts';
import { Model } from './model.ts';
import type { GridState } from './moves.ts';
import { isPlain } from './rating.ts';
import { factsOf, reasonOf, stepOf } from './sentences.ts';
import { defaultBudget, Solver, totalsAtOdds, type Answer } from './solver.ts';
import { stepsFrom, walkBudget } from './walk.ts';

type Help = Pick<PuzzleKind<GridLevel, GridState, GridMove>, 'outlookOf' | 'mistakesOf' | 'hint'>;

function literalsIn(model: Model, { rows, ruledOut }: GridState): number[] {
  const struck = Object.entries(ruledOut).flatMap(([place, letters]) =>
    [...letters].map((letter) =>
      not(model.literalOf(place.split(',').map(Number) as Cell, model.letters.indexOf(letter))),
    ),
  );
  return [...model.literalsOf(rows), ...struck];
}

/** A solution that keeps `kept`, and leans towards `liked`. */
function solutionWith(
  model: Model,
  kept: number[],
  control: Control,
  liked: number[] = [],
): Answer {
  if (totalsAtOdds(model)) return null;
  const solver = new Solver(model, new Budget(defaultBudget, control));
  solver.prefer(liked);
  return solver.solve(kept);
}

export function helpOf(definition: GridDefinition): Help {
  return {
    outlookOf(level, state, control = unattended) {
      const model = new Model(definition, level);
      const solution = solutionWith(model, literalsIn(model, state), control);
      return solution === null ? 'lost' : solution ? 'open' : 'unknown';
    },

    mistakesOf(level, state, control = unattended) {
      const model = new Model(definition, level);
      const marks = literalsIn(model, state);
      const solution = solutionWith(model, [], control, marks);
      if (!solution) return undefined;
      const isWrong = (literal: number): boolean => {
        const [[row, column], mark] = [model.cellOf(literal), model.markOf(literal)];
        return mark.length > 1 === (solution[row][column] === mark.at(-1));
      };
      const cells = distinct(marks.filter(isWrong).map((literal) => model.cellOf(literal)));
      return {
        things: counted(cells.length, 'mark'),
        cells,
        moves: [{ marks: cells.map((cell) => ({ cell, to: open })) }],
      };
    },

    hint(level, state, control = unattended) {
      const model = new Model(definition, level);
      const known = literalsIn(model, state);
      const solution = solutionWith(model, known, control);
      const blank = definition.firstIsBlank ? model.letters[0] : open;
      if (!solution || state.rows.join('').replaceAll(open, () => blank) === solution.join(''))
        return null;
      for (const found of stepsFrom(model, solution, new Budget(walkBudget, control), known)) {
        const rulesOut = found.literals
          .map((literal) => model.markOf(literal))
          .every((mark) => mark === blank || mark.length > 1);
        // A count that has all it needs is as plain as a plain rule.
        const { constraint, most = 0 } = model.parts[found.grounds[0]] ?? {};
        const isFull = found.effort === 1 && constraint?.type === 'count' && most > 0;
        if (rulesOut && (isPlain(model, found) || isFull)) continue;
        const { move, cells, because, name } = stepOf(model, found);
        const near =
          because.length > cells.length
            ? distinct([...because, ...cells])
            : areaAround([...because, ...cells], model.board.height, model.board.width);
        return {
          move,
          cells,
          text: `${capitalised(factsOf(model, move))}.`,
          look: { text: 'Something follows among the marked cells.', cells: near },
          reason: { name, text: reasonOf(model, found) },
        };
      }
      return null;
    },
  };
}
