import { Budget } from '../../../kit/budget.ts';
import { describeCell } from '../../../kit/cell.ts';
import { unattended } from '../../../kit/control.ts';
import { grass, tent, unknown } from '../board.ts';
import type { TechniqueEntry } from '../techniques.ts';
import type { TentsMove } from '../types.ts';
import { findContradiction } from './contradictions.ts';
import { Reasoner } from './reasoner.ts';
import {
  applyChanges,
  isBookkeeping,
  moveOf,
  Transcript,
  type Changes,
  type Context,
  type Deduction,
  type Explanation,
  type Found,
  type FoundContradiction,
  type Technique,
} from './technique.ts';

interface Assumption {
  cell: number;
  mark: number;
}

interface Refutation extends Assumption {
  chain: Found[];
  /** How many steps the chain reads as. */
  length: number;
  closing: FoundContradiction;
}

export interface TrialPlan {
  entry: TechniqueEntry;
  /** What an assumption is followed with, other than trials. */
  techniques: readonly Technique[];
  longest: number;
  /** The trials that may be made within this one, easiest first. */
  inner: readonly TrialPlan[];
}

type Candidates = (context: Context, since: number) => Assumption[];

const marking = (cell: number, mark: number): Changes =>
  mark === tent ? { tents: [cell] } : { grass: [cell] };
const opposite = (mark: number): number => (mark === tent ? grass : tent);
const nounOf = (mark: number): string => (mark === tent ? 'a tent' : 'grass');

const anywhere: Candidates = ({ position, suspects }) =>
  position.board.cells
    .filter((cell) => position.marks[cell] === unknown && suspects[cell] !== unknown)
    .map((cell) => ({ cell, mark: suspects[cell] }));

/** Within a trial, only the cells close to what it has changed are worth a further one. */
const nearChanges: Candidates = ({ position }, since) => {
  const cells = position.freeNearChanges(since, unknown, position.board.within(2));
  return [tent, grass].flatMap((mark) => cells.map((cell) => ({ cell, mark })));
};

/**
 * A case split on one cell, of which one case is followed to a contradiction. Of all plain splits
 * it takes the shortest. Splits within or around others cost too much to compare.
 */
export function trial(plan: TrialPlan, candidates = anywhere): Technique {
  const takesFirst = plan.inner.length > 0 || candidates !== anywhere;
  const techniques = techniquesWithin(plan, nearChanges);
  return {
    ...plan.entry,
    isThorough: false,
    find(context, since): Deduction | null {
      let best: Refutation | null = null;
      for (const assumption of candidates(context, since)) {
        const limit: number = best ? best.length - 1 : plan.longest;
        best = refute(context, techniques, assumption, limit) ?? best;
        if ((best && (takesFirst || best.length <= 2)) || context.budget.isUsedUp()) break;
      }
      if (!best) return null;
      const refutation = best;
      return {
        ...marking(best.cell, opposite(best.mark)),
        choices: () => 2,
        explain: () => explain(context, withoutDetours(context, plan, refutation)),
      };
    },
  };
}

function techniquesWithin({ techniques, inner }: TrialPlan, candidates: Candidates): Technique[] {
  return [...techniques, ...inner.map((plan) => trial(plan, candidates))];
}

function refute(
  context: Context,
  techniques: readonly Technique[],
  { cell, mark }: Assumption,
  longest: number,
): Refutation | null {
  const { position } = context;
  const start = position.changes.length;
  const reasoner = new Reasoner(context, techniques, start);
  const chain: Found[] = [];
  let length = 0;
  position.mark(cell, mark);
  let closing = findContradiction(position, start);
  while (!closing) {
    const found = reasoner.next();
    if (!found) break;
    if (typeof found === 'function') {
      closing = found;
      break;
    }
    if ((length === 0 || !isBookkeeping(found.deduction)) && ++length > longest) break;
    const since = position.changes.length;
    chain.push(found);
    applyChanges(position, found.deduction);
    closing = findContradiction(position, since);
  }
  position.undoTo(start);
  return closing && { cell, mark, chain, length, closing };
}

/** Drops each inner trial that the contradiction can be reached without. */
function withoutDetours(context: Context, plan: TrialPlan, refutation: Refutation): Refutation {
  const innerOf = ({ chain }: Refutation): Assumption[] =>
    chain
      .filter(({ technique }) => plan.inner.some(({ entry }) => entry.id === technique.id))
      .flatMap(({ deduction: { tents = [], grass: cleared = [] } }) => [
        ...tents.map((cell) => ({ cell, mark: grass })),
        ...cleared.map((cell) => ({ cell, mark: tent })),
      ]);
  // Wording has a budget of its own, so that a walk goes equally far with and without words.
  const wording = { ...context, budget: new Budget(1_000_000, unattended) };
  let best = refutation;
  for (const detour of innerOf(refutation).reverse()) {
    const kept = innerOf(best).filter(({ cell }) => cell !== detour.cell);
    const open: Candidates = ({ position }) =>
      kept.filter(({ cell }) => position.marks[cell] === unknown);
    best = refute(wording, techniquesWithin(plan, open), best, plan.longest) ?? best;
  }
  return best;
}

function explain({ position }: Context, { cell, mark, chain, closing }: Refutation): Explanation {
  const { board } = position;
  const start = position.changes.length;
  position.mark(cell, mark);
  const transcript = new Transcript(board);
  for (const found of chain) {
    transcript.add(found);
    applyChanges(position, found.deduction);
  }
  position.undoTo(start);

  const { steps } = transcript;
  const contradiction = closing();
  const place = describeCell(board.placeOf(cell));
  const caseOf = (assumed: number): { text: string; move: TentsMove } => ({
    text: `${assumed === tent ? 'A tent' : 'Grass'} at ${place}`,
    move: moveOf(board, marking(cell, assumed)),
  });
  const then = steps.length > 1 ? `After ${steps.length} steps,` : 'Then';
  const failure = contradiction.text.charAt(0).toLowerCase() + contradiction.text.slice(1);
  return {
    text: `Suppose ${place} is ${nounOf(mark)}. ${then} ${failure} So the cell is ${nounOf(opposite(mark))}.`,
    because: contradiction.cells.map((at) => board.cellAt(at)),
    branches: [
      { ...caseOf(mark), steps, contradiction },
      { ...caseOf(opposite(mark)), steps: [] },
    ],
  };
}
