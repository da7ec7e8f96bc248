/**
 * A tester's proof is stored as its steps alone, in the order in which they were made. The tree and
 * every position come from checking them again, so a stored proof is never taken on trust.
 */
import { z } from 'zod';
import type { Cell } from '../../../kit/cell.ts';
import { capitalised } from '../../../kit/words.ts';
import type { TentsLevel } from '../level.ts';
import { apply, isSolved, start } from '../moves.ts';
import type { TentsMove, TentsState } from '../types.ts';
import { casesOf, faultInContradiction, faultInDirectStep, rules } from './rules.ts';
import type { CaseQuery, Fault } from './rules.ts';
import { isLive, openCases, sharedChanges, tipOf } from './tester-proof-tree.ts';
import type { ProofNode, ProofTree } from './tester-proof-tree.ts';

const index = z.number().int().nonnegative();
const cell = z.tuple([index, index]);
const move = z.object({
  marks: z.array(z.object({ cell, to: z.enum(['T', 'G', 'X']) })),
  links: z.array(z.object({ tree: cell, tent: cell })),
});
const query = z.union([z.object({ cell }), z.object({ row: index }), z.object({ column: index })]);
const ruled = { after: index, rule: z.string() };

/** `after` is the number of the node that a step follows. */
const stepSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('direct'), ...ruled, move }),
  z.object({ kind: z.literal('contradiction'), ...ruled, cell }),
  z.object({ kind: z.literal('case'), ...ruled, query }),
  z.object({ kind: z.literal('merge'), after: index }),
]);
const proofSchema = z.object({ version: z.literal(1), steps: z.array(stepSchema) });

export type ProofStep = z.infer<typeof stepSchema>;
export type StoredProof = z.infer<typeof proofSchema>;

export interface CheckedProof {
  stored: StoredProof;
  tree: ProofTree;
}

/** Keeps the steps up to the first that does not follow, and says what was wrong. */
export function loadProof(level: TentsLevel, data: unknown): CheckedProof & { problem?: string } {
  let proof: CheckedProof = {
    stored: { version: 1, steps: [] },
    tree: [{ id: 0, kind: 'start', branch: 0, title: 'Start', state: start(level) }],
  };
  if (data === undefined || data === null) return proof;
  const parsed = proofSchema.safeParse(data);
  if (!parsed.success) {
    return { ...proof, problem: 'The stored proof is damaged, or is from a newer Levelproof.' };
  }
  for (const [place, step] of parsed.data.steps.entries()) {
    const next = addStep(level, proof, step);
    if ('reason' in next) {
      return { ...proof, problem: `The stored proof fails at step ${place + 1}. ${next.reason}` };
    }
    proof = next;
  }
  return proof;
}

export function addStep(
  level: TentsLevel,
  { stored, tree }: CheckedProof,
  step: ProofStep,
): CheckedProof | Fault {
  const added = nodesOf(level, tree, step);
  if ('reason' in added) return added;
  return { stored: { ...stored, steps: [...stored.steps, step] }, tree: [...tree, ...added] };
}

export function withoutLastStep(stored: StoredProof): StoredProof {
  return { ...stored, steps: stored.steps.slice(0, -1) };
}

/** A solve inside a case rests on an assumption, so only the main line counts. */
export function isComplete(level: TentsLevel, tree: ProofTree): boolean {
  return isSolved(level, tipOf(tree, 0).state);
}

function agreedChanges(tree: ProofTree, split: ProofNode): TentsMove {
  const outcomes = openCases(tree, split).map(({ state }) => state);
  return sharedChanges(split.state, outcomes);
}

function nodesOf(level: TentsLevel, tree: ProofTree, step: ProofStep): ProofNode[] | Fault {
  const last = tree.at(step.after);
  if (!last || !isLive(tree, last)) return { reason: 'A step goes at the end of an open branch.' };
  const { state } = last;
  const base = { id: tree.length, branch: last.branch, state };
  const making = (made: TentsMove): Pick<ProofNode, 'move' | 'state'> => ({
    move: made,
    state: apply(level, state, made),
  });

  if (step.kind === 'merge') {
    if (last.kind !== 'split') return { reason: 'There are no cases to merge here.' };
    return [{ ...base, kind: 'merge', title: 'Merge', ...making(agreedChanges(tree, last)) }];
  }
  if (last.kind === 'split') return { reason: 'Go on in one of the cases, or merge them.' };
  const title = rules.find(({ id, kind }) => id === step.rule && kind === step.kind)?.name;
  if (!title) return { reason: `There is no ${step.kind} rule "${step.rule}".` };

  if (step.kind === 'direct') {
    if (step.move.marks.length + step.move.links.length === 0)
      return { reason: 'Mark the step on the board first, then name its rule.' };
    const fault = faultInDirectStep(level, state, step.rule, step.move);
    return fault ?? [{ ...base, kind: 'direct', title, ...making(step.move) }];
  }
  if (step.kind === 'contradiction') {
    const fault = faultInContradiction(level, state, step.rule, step.cell);
    return fault ?? [{ ...base, kind: step.kind, title, about: [step.cell] }];
  }
  const found = casesOf(level, state, step.rule, step.query);
  if ('reason' in found) return found;
  const cases = found.cases.map(({ text, move: assumed }, place): ProofNode => {
    const id = base.id + 1 + place;
    const head = { id, branch: id, split: base.id };
    return { ...head, kind: 'case', title: capitalised(text), ...making(assumed) };
  });
  return [{ ...base, kind: 'split', title, about: cellsAsked(state, step.query) }, ...cases];
}

function cellsAsked({ grid }: TentsState, asked: CaseQuery): Cell[] {
  if ('cell' in asked) return [asked.cell];
  if ('row' in asked) return [...grid[asked.row]].map((_, column) => [asked.row, column]);
  return grid.map((_, row) => [row, asked.column]);
}
