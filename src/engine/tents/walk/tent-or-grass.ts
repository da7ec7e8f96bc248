import { describeCell } from '../../cell.ts';
import { grass, tent, unknown } from '../board.ts';
import type { TentsStep } from '../types.ts';
import { findConflict } from './contradictions.ts';
import { Reasoner } from './reasoner.ts';
import {
  applyChanges,
  moveOf,
  stepOf,
  type Changes,
  type Conflict,
  type Context,
  type Deduction,
  type Explanation,
  type Technique,
} from './technique.ts';

interface Refutation {
  cell: number;
  /** The mark that was assumed, and fails. */
  mark: number;
  chain: { technique: Technique; deduction: Deduction }[];
  conflict: Conflict;
}

const marking = (cell: number, mark: number): Changes =>
  mark === tent ? { tents: [cell] } : { grass: [cell] };
const opposite = (mark: number): number => (mark === tent ? grass : tent);
const nounOf = (mark: number): string => (mark === tent ? 'a tent' : 'grass');

/**
 * A case split on one cell: one case is followed with `techniques`, for at most `longest` steps,
 * to a contradiction. Of all such splits it takes the shortest.
 */
export function tentOrGrass(
  effort: number,
  techniques: readonly Technique[],
  longest: number,
): Technique {
  return {
    id: 'TREE-CASE-0004',
    name: 'Tent Or Grass',
    effort,
    isThorough: false,
    find(context) {
      const { position, suspects, budget } = context;
      let best: Refutation | null = null;
      for (const cell of position.board.cells) {
        if (position.marks[cell] !== unknown || suspects[cell] === unknown) continue;
        const limit: number = best ? best.chain.length - 1 : longest;
        best = refute(context, techniques, cell, limit) ?? best;
        if ((best && best.chain.length <= 1) || budget.isUsedUp()) break;
      }
      if (!best) return null;
      const refutation = best;
      return {
        ...marking(best.cell, opposite(best.mark)),
        explain: () => explain(context, refutation),
      };
    },
  };
}

function refute(
  context: Context,
  techniques: readonly Technique[],
  cell: number,
  longest: number,
): Refutation | null {
  const { position } = context;
  const mark = context.suspects[cell];
  const start = position.changes.length;
  const reasoner = new Reasoner(context, techniques, start);
  const chain: Refutation['chain'] = [];
  position.mark(cell, mark);
  let conflict = findConflict(position, start);
  while (!conflict && chain.length < longest) {
    const found = reasoner.next();
    if (!found) break;
    const since = position.changes.length;
    chain.push(found);
    applyChanges(position, found.deduction);
    conflict = findConflict(position, since);
  }
  position.undoTo(start);
  return conflict && { cell, mark, chain, conflict };
}

function explain({ position }: Context, { cell, mark, chain, conflict }: Refutation): Explanation {
  const { board } = position;
  const start = position.changes.length;
  position.mark(cell, mark);
  const steps: TentsStep[] = [];
  for (const { technique, deduction } of chain) {
    steps.push(stepOf(board, technique, deduction));
    applyChanges(position, deduction);
  }
  position.undoTo(start);

  const contradiction = conflict();
  const place = describeCell(board.placeOf(cell));
  const caseOf = (assumed: number): { text: string; move: TentsStep['move'] } => ({
    text: `${assumed === tent ? 'A tent' : 'Grass'} at ${place}`,
    move: moveOf(board, marking(cell, assumed)),
  });
  const failure = contradiction.text.charAt(0).toLowerCase() + contradiction.text.slice(1);
  return {
    text: `Suppose ${place} is ${nounOf(mark)}. Then ${failure} So the cell is ${nounOf(opposite(mark))}.`,
    because: contradiction.cells.map((at) => board.cellAt(at)),
    choices: 2,
    branches: [
      { ...caseOf(mark), steps, contradiction },
      { ...caseOf(opposite(mark)), steps: [] },
    ],
  };
}
