import { expect, test, vi } from 'vitest';
import { Budget } from './budget.ts';
import { unattended } from './control.ts';

test('work may take exactly the steps that it is allowed, each time', () => {
  const budget = new Budget(0, unattended);
  const take = (steps: number) => () => Array.from({ length: steps }, () => budget.step()).length;
  const outcomes = [5, 6, 5].map((steps) => budget.within(5, take(steps)));
  expect([outcomes, budget.spent]).toEqual([[5, undefined, 5], 16]);
});

test('a cancellation is not taken for the end of the budget', () => {
  const checkpoint = () => {
    throw new Error('stopped');
  };
  const budget = new Budget(0, { ...unattended, checkpoint });
  expect(() => budget.within(5, () => budget.step())).toThrow('stopped');
});

test('batches end at each checkpoint, and at the limit', () => {
  const budget = new Budget(250, unattended, 100);
  expect([1, 2, 3, 4].map(() => budget.takeBatch(3))).toEqual([34, 34, 16, 0]);
});

test('progress is reported at its own, slower pace', () => {
  const control = { checkpoint: vi.fn(), report: vi.fn() };
  const budget = new Budget(100, control, 10);
  budget.reportEvery(40, () => ({ done: budget.spent }));
  while (!budget.isUsedUp()) budget.spent++;
  expect(control.checkpoint).toHaveBeenCalledTimes(11);
  expect(control.report.mock.calls).toEqual([[{ done: 40 }], [{ done: 80 }]]);
});
