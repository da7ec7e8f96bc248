import { expect, onTestFinished, test, vi } from 'vitest';
import { isResumableOn, runsFileOf } from '../../core/playtest/run.ts';
import { registry } from '../../kinds/index.ts';
import { openDesk, runOf } from '../runs/test-support/handlers.ts';
import { everything, put, strip } from '../test-support/levels.ts';
import { Sql } from './database.ts';

const on = (day: number) => `2026-02-0${day}T00:00:00Z`;

test('the latest version stands, with what the designer resolved or reopened', () => {
  const { catalogue, play } = openDesk();
  const note = { id: 'n', at: 0, text: 'Unclear' };
  play(runOf('r', { notes: [note] }));
  catalogue.runs.triage('r', 'n', { isResolved: true });
  play(runOf('r', { version: 3, felt: 2, notes: [note] }), runOf('r', { version: 2 }));
  expect(catalogue.runs.list('a')).toMatchObject([{ felt: 2, notes: [{ isResolved: true }] }]);
  catalogue.runs.triage('r', 'n', { isResolved: false });
  play(runOf('r', { version: 4, notes: [{ ...note, isResolved: true }] }));
  expect(catalogue.runs.get('r').notes[0].isResolved).toBe(false);
  expect(() => catalogue.runs.triage('r', 'other', {})).toThrow('no note with the id "other"');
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

const [tent] = runOf('').events;
const provedBy = (rule: string) => ({
  version: 1,
  steps: [{ kind: 'direct', after: 0, rule, move: tent.move }],
});

test.each([
  ['its moves', {}, 'approved'],
  ['its proof', { events: [], proof: provedBy('TREE-BASC-0003') }, 'approved'],
  ['no move', { events: [], outcome: 'unfinished' }, 'played'],
  ['a claim alone', { events: [] }, 'played'],
  ['a move that was taken back', { events: [tent, { type: 'back', at: 1600, to: 0 }] }, 'played'],
  ['a proof that does not follow', { events: [], proof: provedBy('none') }, 'played'],
])(
  'an imported approval with %s counts only if that solves the level',
  async (_name, fields, playtest) => {
    const { catalogue, receive, handlers } = openDesk();
    await receive(runsFileOf([runOf('r', { review: 'approved', ...fields })]));
    const counts = Number(playtest === 'approved');
    expect(catalogue.summaries(['a'])).toMatchObject([{ playtest }]);
    expect(catalogue.list({ ...everything, filter: { status: 'approved' } }).total).toBe(counts);
    const { stages } = await handlers['runs.report']({ packId: null });
    expect(stages).toMatchObject([{ playtest, unaided: counts }]);
  },
);

test('needing work counts without a solve, and an approval without one does not lift it', () => {
  const { play } = openDesk();
  const unplayed = { events: [], outcome: 'unfinished' as const };
  play(runOf('1', { ...unplayed, startedAt: on(1), review: 'needs-work' }));
  const [level] = play(runOf('2', { ...unplayed, startedAt: on(2), review: 'approved' }));
  expect(level.playtest).toBe('needs-work');
});

test('runs stand when clues become typed, and when an export has filled in the seats', () => {
  const loose = { kind: 'fit', id: 'f', rows: 1, cols: 1, pieces: [{ id: 'A', shape: ['#'] }] };
  const seated = { ...loose, pieces: [{ id: 'Z', shape: ['#'], home: [0, 0], seat: [0, 2] }] };
  const { catalogue, play } = openDesk([strip('a'), loose]);
  const placing = { ...tent, move: { piece: 'Z', at: [0, 0] } };
  play(runOf('r', { review: 'approved' }));
  catalogue.runs.putImported([
    runOf('s', { level: seated, events: [placing], review: 'approved' }),
  ]);
  catalogue.apply(put(strip('a', 2, { editor: { cluesFollow: false, tents: [] } })));
  const states = catalogue.summaries(['a', 'f']).map(({ playtest }) => playtest);
  expect(states).toEqual(['approved', 'approved']);
});

test('a new opening asks for a retest of a rejection, which an earlier approval does not give', () => {
  const seatedAt = (seat?: number[]) => ({
    ...{ kind: 'fit', id: 'f', rows: 1, cols: 1 },
    pieces: [{ id: 'A', shape: ['#'], home: [0, 0], seat }],
  });
  const [first, second] = [seatedAt([0, 2]), seatedAt([2, 0])];
  const { catalogue, play } = openDesk([first]);
  const events = [{ ...tent, move: { piece: 'A', at: [0, 0] } }];
  const review = (tester, level, review) => runOf(tester, { tester, level, events, review });
  const rejection = review('Bo', first, 'needs-work');
  play(review('Al', first, 'approved'), rejection);
  const after = (level) => catalogue.apply(put(level))[0].playtest;
  expect([seatedAt(), second].map(after)).toEqual(['needs-work', 'retest']);
  expect([first, second].map((it) => isResumableOn(registry, rejection, it))).toEqual([
    true,
    false,
  ]);
  expect(play(review('Cy', second, 'approved'))).toMatchObject([
    { playtest: 'approved', qa: { approvals: 2 } },
  ]);
});

test("importing many runs of a level reads the level's runs no more often than one does", async () => {
  const spies = ['rows', 'column'].map((name) => vi.spyOn(Sql.prototype, name));
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
  async function readsFor(count: number) {
    const { receive } = openDesk();
    for (const spy of spies) spy.mockClear();
    const runs = Array.from({ length: count }, (_, id) =>
      runOf(String(id), { review: 'approved' }),
    );
    expect(await receive(runsFileOf(runs))).toMatchObject({ added: count });
    const texts = spies.flatMap((spy) => spy.mock.calls.map(([text]) => text));
    return texts.filter((text) => text.includes('WHERE level_id =')).length;
  }
  const forOne = await readsFor(1);
  expect(forOne).toBeGreaterThan(0);
  expect(await readsFor(500)).toBe(forOne);
});
