import { expect, test } from 'vitest';
import { unattended } from '../../control.ts';
import { Budget } from '../budget.ts';
import { not } from './propagator.ts';
import { Search } from './search.ts';

// Eight holes take enough conflicts for the search to restart, and to forget clauses.
test('nine pigeons do not fit eight holes, but any eight of them do', () => {
  const range = (length: number) => Array.from({ length }, (_, index) => index);
  const sits = (pigeon: number, hole: number) => 2 * (9 * pigeon + hole);
  const search = new Search(81, new Budget(Infinity, unattended));
  const outside = 8;
  for (const pigeon of range(9)) search.requireAny(range(9).map((hole) => sits(pigeon, hole)));
  for (const hole of range(8))
    search.requireExactly(
      1,
      range(9).map((pigeon) => sits(pigeon, hole)),
    );
  const allInside = range(9).map((pigeon) => not(sits(pigeon, outside)));

  expect(search.solve(allInside)).toBe('impossible');
  for (const pigeon of range(9)) {
    expect(search.solve(allInside.toSpliced(pigeon, 1))).toBe('found');
    expect(search.holds(sits(pigeon, outside))).toBe(true);
  }
});
