/** What is wrong when the intended solution does not hold, or is not the only one. */
import type { Finding } from '../../../kit/analysis.ts';
import { finding } from '../../../kit/findings.ts';
import { counted } from '../../../kit/words.ts';
import { checkSolution } from '../check-solution.ts';
import type { StackLevel } from '../level.ts';
import { placeOf } from '../matrix.ts';
import { nameOfSolution, nameOfStep } from '../solutions.ts';
import type { Solutions } from '../solver/solve.ts';
import type { Placement } from '../types.ts';
import { playedOut, type Played } from '../walk.ts';

export const mostOthersShown = 5;

/** `shown` is the script of a solution that does hold. */
export function brokenIntention(level: StackLevel, shown: string | null): Finding {
  const [fault = 'It does not reach the goal.'] = checkSolution(level, level.intendedSolution);
  const fixes = [
    ...(shown === null
      ? []
      : [{ label: 'Intend the solution shown', patch: { intendedSolution: shown } }]),
    { label: 'Forget it', patch: { intendedSolution: undefined } },
  ];
  return finding('intended-broken', 'The intended solution fails', fault, { fixes });
}

export function findOtherSolutions(
  level: StackLevel,
  solution: readonly Placement[],
  found: Solutions,
): Finding[] {
  const intended = playedOut(level, solution);
  const others = found.listed
    .map((each) => playedOut(level, each))
    .filter((steps) => nameOfSolution(steps) !== nameOfSolution(intended))
    .slice(0, mostOthersShown);
  if (others.length === 0 && !found.exact) {
    const message =
      'The search ended before it ruled out another solution. Shorten the queue, or search with a larger budget.';
    return [finding('uniqueness-undecided', 'Not known to be the only solution', message)];
  }
  return others.map((steps, index) => {
    const { message, cells } = departureOf(steps, intended);
    const fixes =
      index === 0 ? [{ label: 'Leave only the intended solution', offers: 'make-unique' }] : [];
    return finding('other-solution', 'Another solution', message, { cells, fixes });
  });
}

function departureOf(
  steps: readonly Played[],
  intended: readonly Played[],
): Pick<Finding, 'message' | 'cells'> {
  const meant = new Set(intended.map(nameOfStep));
  const index = steps.findIndex((step) => !meant.has(nameOfStep(step)));
  if (index < 0) {
    const played = new Set(steps.map(nameOfStep));
    const spared = intended.filter((step) => !played.has(nameOfStep(step)));
    return {
      message: `It wins without ${counted(spared.length, 'piece')} of the intended one.`,
      cells: spared.flatMap(({ startCells }) => startCells),
    };
  }
  const { piece, startCells } = steps[index];
  const when = index === 0 ? 'with its first piece' : `after ${counted(index, 'piece')}`;
  return {
    message: `It leaves the intended one ${when}, and puts the ${piece} into ${placeOf(startCells)}.`,
    cells: startCells,
  };
}
