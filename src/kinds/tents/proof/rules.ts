/** The 16 rules, asked of a level's clues and a position. Each looks only at its own pattern. */
import { describeCell, type Cell } from '../../../kit/cell.ts';
import { InputError } from '../../../kit/errors.ts';
import type { TentsMove, TentsState } from '../types.ts';
import { caseRules, type CaseQuery, type CaseRule, type Cases } from './case-rules.ts';
import { faultInChanges } from './changes.ts';
import { contradictionRules, type ContradictionRule } from './contradiction-rules.ts';
import { directRules, type DirectRule } from './direct-rules.ts';
import { ProofBoard, type Clues, type Fault } from './proof-board.ts';

export type { Case, CaseQuery, Cases } from './case-rules.ts';
export type { Clues, Fault } from './proof-board.ts';

export type Rule = DirectRule | ContradictionRule | CaseRule;

export type Judgement = { valid: true } | ({ valid: false } & Fault);

export const rules: readonly Rule[] = [...directRules, ...contradictionRules, ...caseRules];

/** A line of 100 cells can have some 10^20 fillings. */
const usualCaseLimit = 64;

function ruleIn<R extends Rule>(table: readonly R[], id: string): R {
  const rule = table.find((it) => it.id === id);
  if (!rule) throw new InputError(`There is no ${table[0].kind} rule "${id}".`);
  return rule;
}

function judgement(fault: Fault | null): Judgement {
  return fault ? { valid: false, ...fault } : { valid: true };
}

/** Whether each change of `move` follows by a direct rule from the position before it. */
export function checkDirect(
  clues: Clues,
  state: TentsState,
  ruleId: string,
  move: TentsMove,
): Judgement {
  return judgement(faultInChanges(new ProofBoard(clues, state), move, ruleIn(directRules, ruleId)));
}

/** Whether a contradiction rule holds at `cell`. */
export function checkContradiction(
  clues: Clues,
  state: TentsState,
  ruleId: string,
  cell: Cell,
): Judgement {
  const { whyNot } = ruleIn(contradictionRules, ruleId);
  const board = new ProofBoard(clues, state);
  const reason = board.at(cell)
    ? whyNot(board, cell)
    : `There is no cell at ${describeCell(cell)}.`;
  return judgement(reason ? { reason, cell } : null);
}

/** Every cell where a contradiction rule holds, in reading order. */
export function contradictionCells(clues: Clues, state: TentsState, ruleId: string): Cell[] {
  const { whyNot } = ruleIn(contradictionRules, ruleId);
  const board = new ProofBoard(clues, state);
  return board.cells.filter((cell) => whyNot(board, cell) === null);
}

/** The cases of a case rule, or why it does not apply or has more than `limit` of them. */
export function casesOf(
  clues: Clues,
  state: TentsState,
  ruleId: string,
  query: CaseQuery,
  limit = usualCaseLimit,
): Cases {
  return ruleIn(caseRules, ruleId).split(new ProofBoard(clues, state), query, limit);
}
