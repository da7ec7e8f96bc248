import { expect, it } from 'vitest';
import { newTitles } from './generating.ts';

it('gives the same titles for the same seed, and others for another', () => {
  expect(newTitles(5, 'a', new Set())).toEqual(newTitles(5, 'a', new Set()));
  expect(newTitles(5, 'a', new Set())).not.toEqual(newTitles(5, 'b', new Set()));
});

it('repeats no title, also once every pair of words is taken', () => {
  const first = newTitles(1000, 'a', new Set());
  const second = newTitles(1000, 'b', new Set(first));
  expect(new Set([...first, ...second]).size).toBe(2000);
});
