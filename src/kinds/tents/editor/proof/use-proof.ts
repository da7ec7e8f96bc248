import { useMemo, useState } from 'react';
import type { ProofProps } from '../../../../kit/ui/editor/editor-view.ts';
import type { TentsLevel } from '../../level.ts';
import { apply } from '../../moves.ts';
import type { CaseQuery, Fault, Rule } from '../../proof/rules.ts';
import { isLive, liveSplitAt, nextPlace, sharedChanges } from '../../proof/tester-proof-tree.ts';
import type { ProofNode, ProofTree } from '../../proof/tester-proof-tree.ts';
import {
  addStep,
  isComplete,
  loadProof,
  withoutLastStep,
  type ProofStep,
} from '../../proof/tester-proof.ts';
import type { TentsMove } from '../../types.ts';

/** What the tester is in the middle of. None of it is stored. */
interface Work {
  selected?: number;
  pending?: TentsMove;
  armed?: Rule;
  refusal?: Fault & { rule?: string };
}

export interface Proving extends Omit<Work, 'selected'> {
  tree: ProofTree;
  node: ProofNode;
  /** What is wrong with the stored proof. */
  problem?: string;
  isDone: boolean;
  /** Whether a step can follow `node`. */
  canStep: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** The split that `merge` would end. */
  split?: ProofNode;
  select(id: number): void;
  mark(move: TentsMove): void;
  choose(rule: Rule): void;
  pick(query: CaseQuery): void;
  merge(): void;
  clear(): void;
  undo(): void;
  redo(): void;
}

export function useProof({ level, proof: data, onChange }: ProofProps<TentsLevel>): Proving {
  const proof = useMemo(() => loadProof(level, data), [level, data]);
  const [{ selected, ...work }, setWork] = useState<Work>({});
  const [undone, setUndone] = useState<ProofStep[]>([]);
  const { tree, stored } = proof;
  const node = tree[selected ?? -1] ?? nextPlace(tree, tree[tree.length - 1]);
  const { pending = { marks: [], links: [] }, armed } = work;
  const isDone = isComplete(level, tree);
  const isEditable = onChange !== undefined && !isDone;
  const canStep = isEditable && node.kind !== 'split' && isLive(tree, node);
  const split = isEditable ? liveSplitAt(tree, node) : undefined;
  const after = node.id;
  const refuse = (refusal: Work['refusal']): void => setWork({ selected, ...work, refusal });
  const clear = (): void => setWork({ selected });

  function take(step: ProofStep, rule?: Rule): void {
    const next = addStep(level, proof, step);
    if ('reason' in next) return refuse({ ...next, rule: rule?.name });
    setUndone(step === undone[0] ? undone.slice(1) : []);
    setWork({ selected: nextPlace(next.tree, next.tree[tree.length]).id });
    onChange?.(next.stored, isComplete(level, next.tree));
  }

  return {
    ...work,
    tree,
    node,
    problem: proof.problem,
    isDone,
    canStep,
    canUndo: isEditable && (stored.steps.length > 0 || work.pending !== undefined),
    canRedo: isEditable && undone.length > 0,
    split,
    clear,
    select: (id) => setWork({ selected: id }),
    mark(move) {
      const drawn = apply(level, apply(level, node.state, pending), move);
      const changes = sharedChanges(node.state, [drawn]);
      const isEmpty = changes.marks.length + changes.links.length === 0;
      setWork({ selected, pending: isEmpty ? undefined : changes });
    },
    choose(rule) {
      if (!isEditable) return;
      if (!canStep) refuse({ reason: 'Select the end of an open branch first.' });
      else if (rule.kind === 'direct')
        take({ kind: 'direct', after, rule: rule.id, move: pending }, rule);
      else if (work.pending)
        refuse({ rule: rule.name, reason: 'Name a direct rule for your marks, or clear them.' });
      else setWork({ selected, armed: rule === armed ? undefined : rule });
    },
    pick(query) {
      if (!armed) return;
      if (armed.kind === 'case') take({ kind: 'case', after, rule: armed.id, query }, armed);
      else if ('cell' in query)
        take({ kind: 'contradiction', after, rule: armed.id, ...query }, armed);
      else {
        // A rule that holds for a line holds at each of its cells.
        const cell: [number, number] = 'row' in query ? [query.row, 0] : [0, query.column];
        take({ kind: 'contradiction', after, rule: armed.id, cell }, armed);
      }
    },
    merge() {
      if (split) take({ kind: 'merge', after: split.id });
    },
    undo() {
      if (work.pending) return clear();
      setWork({ selected: stored.steps.at(-1)?.after });
      setUndone([...stored.steps.slice(-1), ...undone]);
      onChange?.(withoutLastStep(stored), false);
    },
    redo: () => take(undone[0]),
  };
}
