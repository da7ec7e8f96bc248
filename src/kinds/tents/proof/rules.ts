/** The 16 rules, asked of a level's clues and a position. Each looks only at its own pattern. */
import { describeCell, type Cell } from '../../../kit/cell.ts';
import { InputError } from '../../../kit/errors.ts';
import type { TentsMove, TentsState } from '../types.ts';
import { caseRules, type CaseQuery, type CaseRule, type Cases } from './case-rules.ts';
import { faultInChanges } from './changes.ts';
import { contradictionRules, type ContradictionRule } from './contradiction-rules.ts';
import { directRules, type DirectRule } from './direct-rules.ts';
import { ProofBoard, type Clues, type Fault } from './proof-board.ts';

export type { CaseQuery, Fault };

export type Rule = DirectRule | ContradictionRule | CaseRule;

export const rules: readonly Rule[] = [...directRules, ...contradictionRules, ...caseRules];

/** A line of 100 cells can have some 10^20 fillings. */
const mostCases = 64;

function ruleIn<R extends Rule>(table: readonly R[], id: string): R {
  const rule = table.find((it) => it.id === id);
  if (!rule) throw new InputError(`There is no ${table[0].kind} rule "${id}".`);
  return rule;
}

/** The first change of `move` that does not follow by a direct rule from the position before it. */
export function faultInDirectStep(
  clues: Clues,
  state: TentsState,
  ruleId: string,
  move: TentsMove,
): Fault | null {
  return faultInChanges(new ProofBoard(clues, state), move, ruleIn(directRules, ruleId));
}

/** Why a contradiction rule does not hold at `cell`, or `null` if it does. */
export function faultInContradiction(
  clues: Clues,
  state: TentsState,
  ruleId: string,
  cell: Cell,
): Fault | null {
  const { whyNot } = ruleIn(contradictionRules, ruleId);
  const board = new ProofBoard(clues, state);
  const reason = board.at(cell)
    ? whyNot(board, cell)
    : `There is no cell at ${describeCell(cell)}.`;
  return reason ? { reason, cell } : null;
}

/** The cases of a case rule, or why it does not apply or has too many of them. */
export function casesOf(clues: Clues, state: TentsState, ruleId: string, query: CaseQuery): Cases {
  return ruleIn(caseRules, ruleId).split(new ProofBoard(clues, state), query, mostCases);
}
