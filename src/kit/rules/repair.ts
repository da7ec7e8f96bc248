/** Ranked fixes for a grid level with no solution or several: each change of one cell near the trouble is tried. */
import { Budget } from '../budget.ts';
import type { Offer } from '../analysis.ts';
import { besideOf, distinct, type Cell } from '../cell.ts';
import type { Control } from '../control.ts';
import { lockGuardOf } from '../design/locks.ts';
import { gameFieldsOf, drawnPictureOf, withPicture, type GridLevel } from './board.ts';
import { checkSolution } from './check.ts';
import type { GridDefinition } from './definition.ts';
import { editsAt, lockedValuesOf } from './edits.ts';
import { Model } from './model.ts';
import { ratedWalkOf } from './rating.ts';
import { solutionsOf } from './solver.ts';

const [mostOffers, mostTried, mostCounted, stepsEach, stepsInAll] = [
  6, 300, 30, 2_000_000, 60_000_000,
];

/** Those that leave one solution come first, and then those that leave fewest. */
export function offersFor(
  definition: GridDefinition,
  level: GridLevel,
  trouble: readonly Cell[],
  control: Control,
): Offer[] {
  const model = new Model(definition, level);
  const budget = new Budget(stepsEach, control);
  const { found: before } = solutionsOf(model, mostCounted, budget);
  const drawn = drawnPictureOf(definition, level);
  const picture =
    drawn && checkSolution(definition, level, drawn).length === 0 ? drawn : before.at(0);
  const keepsLocks = lockGuardOf((it: GridLevel) => lockedValuesOf(definition, it), level);
  const edits = distinct([...trouble, ...trouble.flatMap(besideOf)])
    .filter(model.board.tileAt)
    .slice(0, mostTried)
    .flatMap((cell) => editsAt(definition, level, cell, picture));
  if (drawn && picture !== drawn)
    edits.unshift({
      label: 'Make the clues follow the picture',
      cell: trouble[0] ?? [0, 0],
      level: withPicture(definition, level, drawn),
    });
  const tried = [];
  for (const edit of edits.filter((it) => keepsLocks(it.level)).slice(0, mostTried)) {
    if (budget.spent > stepsInAll) break;
    budget.allow(stepsEach);
    const { found, isAll } = solutionsOf(
      new Model(definition, edit.level),
      before.length || mostCounted,
      budget,
    );
    const helps = found.length > 0 && (isAll || before.length === 0);
    const keepsSolution =
      before.length > 0 && checkSolution(definition, edit.level, before[0]).length === 0;
    if (helps) tried.push({ ...edit, found, isAll, keepsSolution });
  }
  return tried
    .sort(
      (a, b) =>
        a.found.length - b.found.length || Number(b.keepsSolution) - Number(a.keepsSolution),
    )
    .slice(0, mostOffers)
    .map(({ label, cell, level: changed, found, isAll }) => {
      const isUnique = isAll && found.length === 1;
      const fields = [...gameFieldsOf(definition), ...(definition.lines ? ['editor'] : [])];
      return {
        label: isUnique ? label : `${label} (leaves ${isAll ? '' : 'at least '}${found.length})`,
        patch: Object.fromEntries(fields.map((field) => [field, changed[field]])),
        cells: [cell],
        rating: isUnique ? ratedWalkOf(definition, changed, found[0], control).rating : null,
      };
    });
}
