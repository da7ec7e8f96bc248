/** What the solver's answer means for the designer. Each fix here is known to give a solution. */
import type { Finding, Fix, Patch } from '../../../kit/analysis.ts';
import { regionsOf } from '../../../kit/cell.ts';
import { finding } from '../../../kit/findings.ts';
import { cellsWhere } from '../../../kit/grid.ts';
import { counted, listed } from '../../../kit/words.ts';
import { longestQueue, matrixOf, paintedField, pieceCountOf, type StackLevel } from '../level.ts';
import { placeOf } from '../matrix.ts';
import { apply, start } from '../moves.ts';
import { pieceNames } from '../pieces.ts';
import { changedRules, rulesOf, type Rules } from '../rules.ts';
import { mostCountable } from '../solver/count.ts';
import { solve, type SearchLimits } from '../solver/solve.ts';
import { spinName } from '../spin.ts';
import type { StackAnalysis, StackStep } from '../types.ts';
import { piecesNeeded } from './inspect.ts';

/** The share of the budget that one trial of a fix may spend. */
const trialShare = 1 / 50;

function solves(level: StackLevel, patch: Partial<StackLevel>, limits: SearchLimits): boolean {
  return solve({ ...level, ...patch }, limits).solution !== null;
}

function working(
  level: StackLevel,
  fixes: Extract<Fix, { patch: unknown }>[],
  limits: SearchLimits,
): Fix[] {
  const trial = { ...limits, budget: Math.ceil(limits.budget * trialShare) };
  return fixes.filter(({ patch }) => solves(level, patch, trial));
}

/** Where the queue is one piece short, offers each piece that would finish the level. */
export function withAddedPiece(
  level: StackLevel,
  findings: Finding[],
  limits: SearchLimits,
): Finding[] {
  const { queue } = level;
  if (piecesNeeded(level) > pieceCountOf(level) + 1 || queue.length === longestQueue)
    return findings;
  const additions = pieceNames.map((piece) => ({
    label: `Add ${piece} to the queue`,
    patch: { queue: queue + piece },
  }));
  return findings.map((found) =>
    ['too-few-pieces', 'empty-queue', 'no-t-piece'].includes(found.code)
      ? { ...found, fixes: working(level, additions, limits) }
      : found,
  );
}

export function whyUnsolvable(level: StackLevel, limits: SearchLimits): Finding[] {
  if (!level.hold && solves(level, { hold: true }, limits)) {
    const fixes = [{ label: 'Turn hold on', patch: { hold: true } }];
    return [
      finding('needs-hold', 'Needs hold', 'The level would be solvable with hold.', { fixes }),
    ];
  }
  const message = `No way of playing this queue ${describeWin(level)}. Change a piece, the field or the goal.`;
  return [
    finding('no-solution', 'The goal is out of reach', message, {
      fixes: working(level, [...easings(level)], limits),
    }),
    ...findRoofedPockets(level, limits),
  ];
}

function describeWin({ goal, useAll }: StackLevel): string {
  const timing = useAll ? ' with its last piece' : '';
  if (goal.type === 'spin') return `makes a ${spinName(goal)}${timing}`;
  if (goal.type === 'combo') return `makes a combo of ${goal.clears}${timing}`;
  if (goal.type === 'dig') return `clears every grey block${timing}`;
  return (
    (goal.type === 'clear' ? 'empties the matrix' : `clears ${counted(goal.lines, 'line')}`) +
    timing
  );
}

/** Each rule that could be eased. */
function* easings(level: StackLevel): Generator<Extract<Fix, { patch: unknown }>> {
  const rules = rulesOf(level);
  const under = (changed: Partial<Rules>): Patch => ({ rules: changedRules(level, changed) });
  if (level.useAll) yield { label: 'Let pieces be left over', patch: { useAll: undefined } };
  if (!rules.softDrop) yield { label: 'Allow soft drop', patch: under({ softDrop: true }) };
  if (!rules.halfTurn) yield { label: 'Allow half turns', patch: under({ halfTurn: true }) };
  const kicks = rules.kicks === 'srs' ? 'srs+' : 'srs';
  yield { label: `Use ${kicks.toUpperCase()} kicks`, patch: under({ kicks }) };
}

/** A line clear may open these, so they are likely causes and no proof. */
function findRoofedPockets(level: StackLevel, limits: SearchLimits): Finding[] {
  // In a dig or a combo, covered gaps are the puzzle.
  if (level.goal.type === 'dig' || level.goal.type === 'combo') return [];
  const empty = cellsWhere(matrixOf(level.field), (letter) => letter === '_');
  const pockets = regionsOf(empty).filter(([[top]]) => top > 0);
  if (pockets.length === 0) return [];
  const cells = pockets.flat();
  const subject =
    pockets.length === 1 ? `The pocket in ${placeOf(cells)} is` : `${pockets.length} pockets are`;
  const message = `${subject} closed on every side, until a line clear makes an opening.`;
  const fill = { label: 'Fill with grey', patch: { field: paintedField(level.field, cells, 'X') } };
  const fixes = working(level, [fill], limits);
  return [
    finding('sealed-pocket', 'Sealed pocket', message, { severity: 'warning', cells, fixes }),
  ];
}

export function undecided(): Finding {
  const message =
    'The search ended before it found a solution or ruled one out. Shorten the queue, or search with a larger budget.';
  return finding('undecided', 'Undecided', message);
}

export function findWonStart(level: StackLevel, limits: SearchLimits): Finding[] {
  const { goal, field } = level;
  if (goal.type === 'dig' && !start(level).matrix.some((row) => row.includes('X'))) {
    return [
      finding(
        'nothing-to-play',
        'Nothing is left to play',
        'No grey block is left to dig, so any move wins. Paint some rows grey, each with a gap.',
      ),
    ];
  }
  if (goal.type !== 'lines' || start(level).lines < goal.lines) return [];
  const matrix = matrixOf(field);
  const cells = cellsWhere(matrix, (_, row) => !matrix[row].includes('_'));
  const message = `Rows that are full from the start already make the goal's ${counted(goal.lines, 'line')}, so any move wins. Open a gap in them, or ask for more lines.`;
  const patch = { goal: { ...goal, lines: start(level).lines + 1 } };
  const fixes = working(level, [{ label: 'Ask for one line more than is full', patch }], limits);
  return [finding('nothing-to-play', 'Nothing is left to play', message, { cells, fixes })];
}

export function findLeftovers(level: StackLevel, walk: readonly StackStep[]): Finding[] {
  const spare = pieceCountOf(level) - walk.length;
  if (spare === 0) return [];
  const { held } = walk.reduce((state, { move }) => apply(level, state, move), start(level));
  const drawn = walk.length + Number(held !== null) - Number(level.held !== undefined);
  const unseen = [...level.queue.slice(drawn)];
  const fixes =
    unseen.length > 0
      ? [
          {
            label: `Remove ${unseen.length > 3 ? `the last ${unseen.length} pieces` : `the last ${listed(unseen)}`}`,
            patch: { queue: level.queue.slice(0, drawn) },
          },
        ]
      : [];
  const message = `The solution shown leaves ${counted(spare, 'piece')} unplayed.`;
  return [finding('pieces-left-over', 'Pieces left over', message, { severity: 'info', fixes })];
}

export function summaryOf({ count, exact }: StackAnalysis['solutions'], cause?: Finding): string {
  if (count === 0 && !exact) return 'No solution was found within the budget.';
  if (count === 0) return cause ? `No solution. ${cause.message}` : 'No solution.';
  if (count >= mostCountable)
    return `The level has at least ${counted(count, 'solution')}. Counting stops there, to bound its memory.`;
  if (!exact) return `The level has at least ${counted(count, 'solution')}.`;
  return `The level has ${count === 1 ? 'exactly one solution' : counted(count, 'solution')}.`;
}
