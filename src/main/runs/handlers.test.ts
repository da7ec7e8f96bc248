import { truncateSync, writeFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { runsFileOf } from '../../core/playtest/run.ts';
import { largestInputBytes } from '../../kit/formats/limits.ts';
import { put, strip } from '../test-support/levels.ts';
import { openDesk, runOf } from './test-support/handlers.ts';

const nothing = { added: 0, updated: 0, unchanged: 0, notes: [], failures: [] };
const file = runsFileOf([runOf('r', { tester: '森' })]);

test('runs travel whole, arrive once, and are never resumed', async () => {
  const [tester, designer] = [openDesk(), openDesk()];
  const run = runOf('r', { proof: { steps: [1] }, later: 'field' });
  tester.play(run);
  expect(await tester.handlers['runs.export']({ packId: null })).toMatchObject({ count: 1 });
  expect(await designer.receive(tester.saved[0])).toEqual({ ...nothing, added: 1 });
  expect(await designer.receive(tester.saved[0])).toEqual({ ...nothing, unchanged: 1 });
  expect(designer.announced).toMatchObject([[{ playtest: 'played' }]]);
  expect(designer.catalogue.runs.whole(null)).toEqual([run]);
  expect(designer.catalogue.runs.resume('a')).toBeNull();
  await tester.receive(tester.saved[0]);
  expect(tester.catalogue.runs.resume('a')).toEqual(run);
});

test('a newer version replaces an older, never the reverse', async () => {
  const { receive, catalogue } = openDesk();
  await receive(file);
  const newer = runOf('r', { version: 2, felt: 5 });
  expect(await receive(runsFileOf([newer]))).toEqual({ ...nothing, updated: 1 });
  expect(await receive(file)).toEqual({ ...nothing, unchanged: 1 });
  expect(catalogue.runs.get('r')).toEqual(newer);
});

test('a run waits for its level, and one on another puzzle is called out of date', async () => {
  const { receive, catalogue } = openDesk([]);
  expect((await receive(file))?.notes).toEqual([expect.stringContaining('runs are kept')]);
  expect(catalogue.apply(put(strip('a')))[0].playtest).toBe('played');
  const other = await receive(runsFileOf([runOf('s', { level: strip('a', 3) })]));
  expect(other?.notes).toEqual([expect.stringContaining('out of date')]);
});

test('a bad run is named, and the rest are kept', async () => {
  const runs = [
    runOf('1', { felt: 9 }),
    runOf('2', { level: { kind: 'chess', id: 'a' } }),
    runOf('3', { events: [{ type: 'move', at: 0, move: { keys: 'x' }, cells: [] }] }),
    runOf('4'),
  ];
  expect(await openDesk().receive(runsFileOf(runs))).toMatchObject({
    added: 1,
    failures: [
      expect.stringMatching(/^sent.levelruns, run 1: .*"felt"/),
      expect.stringMatching(/run 2: .*"chess"/),
      expect.stringMatching(/run 3: Event 1 is not a valid Tents move/),
    ],
  });
});

test.each([
  ['', /empty/],
  [file.slice(0, 90), /JSON/],
  [JSON.stringify(strip('a')), /not a runs file/],
  ['null', /not a runs file/],
  [file.replace('"formatVersion":1', '"formatVersion":2'), /newer Levelproof/],
  [runsFileOf([]), /holds no runs/],
  [Uint8Array.of(1, 2, 0, 0, 3), /not text/],
])('bad file %# gets its cause', async (content, cause) => {
  const failures = [expect.stringMatching(cause)];
  expect(await openDesk().receive(content)).toEqual({ ...nothing, failures });
});

test('a missing file and one over the limit get their causes', async () => {
  const { path, handlers } = openDesk();
  expect((await handlers['runs.import'](null))?.failures[0]).toMatch(/no such file/);
  writeFileSync(path, file);
  truncateSync(path, largestInputBytes + 1);
  expect((await handlers['runs.import'](null))?.failures[0]).toMatch(/larger than the limit/);
});

test.each(['utf8', 'utf16le'] as const)('%s with a byte order mark is read', async (encoding) => {
  const { receive, catalogue } = openDesk();
  await receive(Buffer.from(`\uFEFF${file}`, encoding));
  expect(catalogue.runs.get('r').tester).toBe('森');
});

test("a pack's export and report cover its own levels, in its order", async () => {
  const { catalogue, handlers, play } = openDesk([strip('a'), strip('b'), strip('c')]);
  catalogue.apply([{ type: 'putPack', pack: { id: 'p', name: 'P', levelIds: ['c', 'a'] } }]);
  await expect(handlers['runs.export']({ packId: 'p' })).rejects.toThrow('no runs to export');
  play(runOf('r'), runOf('s', { level: strip('b') }));
  expect(await handlers['runs.export']({ packId: 'p' })).toMatchObject({ count: 1 });
  const stagesOf = async (packId: string | null) =>
    (await handlers['runs.report']({ packId })).stages.map(({ id, runs }) => `${id} ${runs}`);
  expect(await stagesOf('p')).toEqual(['c 0', 'a 1']);
  expect(await stagesOf(null)).toEqual(['a 1', 'b 1']);
});

test.each([
  ['=1+1', "'=1+1"],
  ['=1+1\n+2', "'=1+1\n+2"],
  [' @SUM(A1)', "' @SUM(A1)"],
  ['-2', "'-2"],
  ['"森", <b>\nCON', '"森", <b>\nCON'],
])('in the CSV, %j stays text', async (text, shown) => {
  const { handlers, play, saved } = openDesk([strip('a', 2, { title: text })]);
  play(runOf('r', { tester: text, notes: [{ id: 'n', at: 1200, cell: [0, 1], text }] }));
  await handlers['runs.csv']({ packId: null });
  expect(saved[0]).toMatch(/^\uFEFFStage,/);
  expect(Papa.parse(saved[0], { header: true, skipEmptyLines: true }).data).toMatchObject([
    { Level: shown, Tester: shown, Seconds: '1.5', Notes: `[1 s; row 1, column 2] ${text}` },
  ]);
});

test('the runs of one file that have no name are those of one tester', async () => {
  const { receive, handlers } = openDesk();
  const nameless = (...ids) =>
    runsFileOf(ids.map((id) => runOf(id, { tester: '', elapsed: 60_000 })));
  await receive(nameless('1', '2', '3'));
  await receive(nameless('4', '5'));
  const { stages } = await handlers['runs.report']({ packId: null });
  expect(stages).toMatchObject([{ runs: 5, testers: 2 }]);
});

test('a later version of a run stays with its level, whose id has changed meanwhile', async () => {
  const { catalogue, receive } = openDesk();
  await receive(runsFileOf([runOf('r', { review: 'needs-work' })]));
  catalogue.apply([{ type: 'renameLevel', from: 'a', to: 'b' }]);
  const result = await receive(runsFileOf([runOf('r', { review: 'needs-work', version: 2 })]));
  expect(result).toEqual({ ...nothing, updated: 1 });
  expect(catalogue.summaries(['b'])).toMatchObject([{ playtest: 'needs-work' }]);
});
