import { expect, test } from 'vitest';
import { Budget } from '../budget.ts';
import { unattended } from '../control.ts';
import { not } from './propagator.ts';
import { Search } from './search.ts';

// Seven holes take enough conflicts for the search to restart, and to forget clauses.
test('eight pigeons do not fit seven holes, but any seven of them do', () => {
  const range = (length: number) => Array.from({ length }, (_, index) => index);
  const sits = (pigeon: number, hole: number) => 2 * (8 * pigeon + hole);
  const search = new Search(64, new Budget(Infinity, unattended));
  const outside = 7;
  for (const pigeon of range(8)) search.requireAny(range(8).map((hole) => sits(pigeon, hole)));
  for (const hole of range(7))
    search.requireExactly(
      1,
      range(8).map((pigeon) => sits(pigeon, hole)),
    );
  const allInside = range(8).map((pigeon) => not(sits(pigeon, outside)));

  expect(search.solve(allInside)).toBe('impossible');
  for (const pigeon of range(8)) {
    expect(search.solve(allInside.toSpliced(pigeon, 1))).toBe('found');
    expect(search.holds(sits(pigeon, outside))).toBe(true);
  }
});
