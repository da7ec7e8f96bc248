/** Small changes after which the intended solution still holds and fewer others do, the best first. */
import { z } from 'zod';
import type { Offer } from '../../kit/analysis.ts';
import type { Cell } from '../../kit/cell.ts';
import { groupedBy } from '../../kit/collections.ts';
import type { Control } from '../../kit/control.ts';
import { lockGuardOf } from '../../kit/design/locks.ts';
import { InputError } from '../../kit/errors.ts';
import { cellsWhere } from '../../kit/grid.ts';
import type { Task } from '../../kit/kind.ts';
import { counted } from '../../kit/words.ts';
import { fieldOf, matrixOf, paintedField, pieceCountOf, type StackLevel } from './level.ts';
import { lockedValuesOf } from './locks.ts';
import { placeOf } from './matrix.ts';
import { matrixHeight, pieceNames } from './pieces.ts';
import { ratingOf } from './rating/rating.ts';
import { intendedOf, nameOfSolution } from './solutions.ts';
import { reordered } from './solver/reorder.ts';
import { solve } from './solver/solve.ts';
import type { Placement } from './types.ts';
import { playedOut, scriptOf, type Played } from './walk.ts';

interface Change {
  /** Changes of one sort are much alike, so only the best few are offered. */
  sort: string;
  label: string;
  patch: Partial<StackLevel>;
  cells?: Cell[];
}

interface Tried extends Change {
  solution: Placement[];
  count: number;
}

const [mostOffers, mostPerSort, mostCounted] = [6, 2, 50];
const stepsPerTry = 40_000;
/** Changes are piled on the best one so far, up to this many. */
const mostInOneFix = 4;

export const makeUniqueTask: Task<StackLevel, unknown, Offer[]> = {
  input: z.unknown(),
  run: (level, _, control) => makeUnique(level, control),
};

export function makeUnique(level: StackLevel, control: Control): Offer[] {
  const solution = intendedOf(level) ?? solve(level, { control, plainest: true }).solution;
  if (!solution) throw new InputError('The level has no solution to keep.');
  const singles = helpfulChanges(level, solution, control);
  let best = singles.at(0);
  for (let made = 1; best && best.count > 1 && made < mostInOneFix; made++) {
    const next = helpfulChanges({ ...level, ...best.patch }, best.solution, control).at(0);
    if (!next) break;
    const label = `${best.label}, and ${next.label.replace(/^./, (letter) => letter.toLowerCase())}`;
    best = {
      ...next,
      sort: 'several',
      label,
      patch: { ...best.patch, ...next.patch },
      cells: [...(best.cells ?? []), ...(next.cells ?? [])],
    };
  }
  const ranked = groupedBy(
    [...new Set([...(best ? [best] : []), ...singles])],
    ({ sort }) => sort,
  ).flatMap((alike) => alike.slice(0, mostPerSort));
  return ranked
    .sort((a, b) => a.count - b.count)
    .slice(0, mostOffers)
    .map(({ label, patch, cells = [], solution: kept, count }) => {
      const changed = { ...level, ...patch };
      const left =
        count > 1
          ? ` (leaves ${count >= mostCounted ? 'many solutions' : counted(count, 'solution')})`
          : '';
      const { rating } = ratingOf(
        changed,
        solve(changed, { control, plainest: true }).solution ?? kept,
        control,
      );
      return {
        label: label + left,
        patch: { ...patch, intendedSolution: scriptOf(changed, playedOut(changed, kept)) },
        cells,
        rating,
      };
    });
}

function helpfulChanges(level: StackLevel, intended: Placement[], control: Control): Tried[] {
  const countOf = (tried: StackLevel): number => {
    const { count, exact } = solve(tried, { control, budget: stepsPerTry, stopAt: mostCounted });
    return exact ? count : mostCounted;
  };
  const before = countOf(level);
  const keepsLocks = lockGuardOf(lockedValuesOf, level);
  const steps = playedOut(level, intended);
  const tried = [...changesOf(level, steps)].flatMap((change): Tried[] => {
    const changed = { ...level, ...change.patch };
    const solution = keepsLocks(changed) && reordered(changed, level, intended, control);
    if (!solution || nameOfSolution(playedOut(changed, solution)) !== nameOfSolution(steps))
      return [];
    return [{ ...change, solution, count: countOf(changed) }];
  });
  return tried.filter(({ count }) => count < before).sort((a, b) => a.count - b.count);
}

function* changesOf(level: StackLevel, steps: readonly Played[]): Generator<Change> {
  const { queue, hold, field } = level;
  const order = steps.map(({ piece }) => piece).join('');
  const hasSpare = steps.length < pieceCountOf(level);
  if (hold) yield { sort: 'hold', label: 'Turn hold off', patch: { hold: false } };
  for (
    let length = queue.length - 1;
    hasSpare && length >= Math.max(1, steps.length - 1);
    length--
  ) {
    yield {
      sort: 'spare',
      label: `Cut the queue to ${counted(length, 'piece')}`,
      patch: { queue: queue.slice(0, length) },
    };
  }
  if (order !== queue) {
    yield {
      sort: 'hold',
      label: `Make the queue ${order}, with no hold`,
      patch: { queue: order, hold: false, held: undefined },
    };
  }
  if (!hasSpare && !level.useAll)
    yield { sort: 'all', label: 'Require every piece', patch: { useAll: true } };

  const letters = [...queue];
  // Only the pieces that the intended solution draws can matter to it.
  const drawn = letters.slice(0, steps.length + 2);
  for (const [at, piece] of drawn.entries()) {
    for (const other of hasSpare ? pieceNames.filter((name) => name !== piece) : []) {
      yield {
        sort: 'change',
        label: `Change piece ${at + 1} from ${piece} to ${other}`,
        patch: { queue: letters.with(at, other).join('') },
      };
    }
    for (let later = at + 1; later < drawn.length; later++) {
      if (letters[later] === piece) continue;
      const swapped = letters.with(at, letters[later]).with(later, piece).join('');
      yield {
        sort: 'swap',
        label: `Swap pieces ${at + 1} and ${later + 1}, ${piece} and ${letters[later]}`,
        patch: { queue: swapped },
      };
    }
  }

  const matrix = matrixOf(field);
  const used = new Set(steps.flatMap(({ startCells }) => startCells.map(String)));
  const top = matrixHeight - fieldOf(field).length - 1;
  const isAttached = (row: number, column: number): boolean =>
    [matrix[row + 1]?.[column] ?? 'X', matrix[row][column - 1], matrix[row][column + 1]].some(
      (letter) => letter !== undefined && letter !== '_',
    );
  for (const cell of cellsWhere(
    matrix,
    (letter, row, column) => letter === '_' && row >= top && isAttached(row, column),
  )) {
    // A grey cell would be one more to dig.
    const patch = { field: paintedField(field, [cell], level.goal.type === 'dig' ? 'O' : 'X') };
    if (!used.has(String(cell)))
      yield { sort: 'cell', label: `Add a cell in ${placeOf([cell])}`, patch, cells: [cell] };
  }
}
