import { expect, test } from 'vitest';
import { openDesk, runOf } from '../runs/test-support/desk.ts';
import { put, strip } from '../test-support/levels.ts';

const on = (day: number) => `2026-02-0${day}T00:00:00Z`;

test('the latest version stands, with what the designer resolved or reopened', () => {
  const { catalogue, play } = openDesk();
  const note = { id: 'n', at: 0, text: 'Unclear' };
  play(runOf('r', { notes: [note] }));
  catalogue.runs.resolve('r', 'n', true);
  play(runOf('r', { version: 3, felt: 2, notes: [note] }), runOf('r', { version: 2 }));
  expect(catalogue.runs.list('a')).toMatchObject([{ felt: 2, notes: [{ isResolved: true }] }]);
  catalogue.runs.resolve('r', 'n', false);
  play(runOf('r', { version: 4, notes: [{ ...note, isResolved: true }] }));
  expect(catalogue.runs.get('r').notes[0].isResolved).toBe(false);
  expect(() => catalogue.runs.resolve('r', 'other', true)).toThrow('no note with the id "other"');
});

test('a new puzzle outdates runs until it is undone; a new name does not', () => {
  const { catalogue, play, handlers } = openDesk();
  play(runOf('r', { review: 'approved' }));
  const after = (level: ReturnType<typeof strip>) => [
    catalogue.apply(put(level))[0].playtest,
    catalogue.runs.list('a')[0].isCurrent,
    catalogue.runs.resume('a')?.id,
  ];
  expect(after(strip('a', 2, { title: 'New', tags: ['x'] }))).toEqual(['approved', true, 'r']);
  expect(after(strip('a', 3))).toEqual(['outdated', false, undefined]);
  expect(handlers['runs.heat']({ levelId: 'a' })).toMatchObject({ time: [] });
  expect(after(strip('a'))).toEqual(['approved', true, 'r']);
});

test("each tester's latest review counts, and needing work wins", () => {
  const { catalogue, play } = openDesk();
  const states = [
    runOf('1', { startedAt: on(1) }),
    runOf('2', { startedAt: on(2), review: 'needs-work' }),
    runOf('3', { startedAt: on(3), review: 'approved', tester: 'Tester 2' }),
    runOf('4', { startedAt: on(4) }),
    runOf('5', { startedAt: on(5), review: 'approved' }),
  ].map((run) => play(run)[0].playtest);
  expect(states).toEqual(['played', 'needs-work', 'needs-work', 'needs-work', 'approved']);
  expect(catalogue.runs.list('a').map(({ id }) => id)).toEqual(['5', '4', '3', '2', '1']);
  expect(catalogue.runs.resume('a')?.id).toBe('5');
});

test('deleting a run tells the window', async () => {
  const { catalogue, play, handlers, announced } = openDesk();
  play(runOf('r'));
  await handlers['runs.delete']({ id: 'r' });
  expect(announced).toMatchObject([[{ id: 'a', playtest: 'untested' }]]);
  expect(() => catalogue.runs.get('r')).toThrow('no run with the id "r"');
});
