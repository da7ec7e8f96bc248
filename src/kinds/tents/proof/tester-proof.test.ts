import { expect, test } from 'vitest';
import { tentsSchema } from '../level.ts';
import { isClosed, nextPlace, tipOf } from './tester-proof-tree.ts';
import { isComplete, loadProof, withoutLastStep, type ProofStep } from './tester-proof.ts';

const level = tentsSchema.parse({
  kind: 'tents',
  title: '',
  grid: ['XR', 'XX'],
  rowClues: [1, 0],
  colClues: [1, 0],
});
const load = (...steps: unknown[]) => loadProof(level, { version: 1, steps });
const split: ProofStep = {
  kind: 'case',
  after: 0,
  rule: 'TREE-CASE-0004',
  query: { cell: [0, 0] },
};
const close: ProofStep = { kind: 'contradiction', after: 3, rule: 'TREE-CONT-0003', cell: [0, 0] };
const merge: ProofStep = { kind: 'merge', after: 1 };
const grass = (after: number) => ({
  kind: 'direct',
  after,
  rule: 'TREE-BASC-0002',
  move: { marks: [{ cell: [1, 1], to: 'G' }], links: [] },
});

test('a solve inside a case counts only once the others are closed and it is merged', () => {
  const closed = load(split, close);
  expect(isComplete(level, closed.tree)).toBe(false);
  expect(nextPlace(closed.tree, closed.tree[4]).id).toBe(2);
  expect(isComplete(level, load(split, merge).tree)).toBe(false);
  const done = load(split, close, merge);
  expect(isComplete(level, done.tree)).toBe(true);
  expect(loadProof(level, withoutLastStep(done.stored))).toEqual(closed);
});

test('a merge keeps only what every open case has', () => {
  expect(tipOf(load(split, grass(2), merge).tree, 0).state.grid).toEqual(['XR', 'XX']);
  expect(tipOf(load(split, grass(2), grass(3), merge).tree, 0).state.grid).toEqual(['XR', 'XG']);
});

test('a split whose cases are all closed closes its branch', () => {
  const { tree } = load(
    split,
    { ...split, after: 3, rule: 'TREE-CASE-0001', query: { column: 0 } },
    { ...close, after: 5, rule: 'TREE-CONT-0002', cell: [1, 0] },
  );
  expect([isClosed(tree, 2), isClosed(tree, 3)]).toEqual([false, true]);
});

test.each([
  ['a false contradiction', [split, { ...close, after: 2 }]],
  ['an unknown rule', [split, { ...close, rule: 'none' }]],
  ['a cell off the board', [split, { ...close, cell: [9, 9] }]],
  ['a node that is not there', [split, grass(9)]],
  ['a step past an open split', [split, grass(1)]],
  ['a step in a closed case', [split, close, grass(4)]],
  ['a step in a merged case', [split, merge, grass(2)]],
  ['a merge of nothing', [{ ...merge, after: 0 }]],
])('a stored proof stops at %s', (_, steps) => {
  const { problem, stored } = load(...steps);
  expect(problem).toContain(`fails at step ${steps.length}.`);
  expect(stored.steps).toEqual(steps.slice(0, -1));
});

test('what is no proof is named as such', () => {
  expect(loadProof(level, 'proof').problem).toContain('damaged');
  expect(loadProof(level, undefined).problem).toBeUndefined();
});
