import * as fs from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test, vi } from 'vitest';
import { exportFile } from '../pack/export-pack.ts';
import { singlePageOf } from '../pack/single-page.ts';
import { jsonLines, scratchFolder, sharedPool, strip } from '../test-support/fixtures.ts';
import { placed, readInputs, streamText } from './inputs.ts';

const pool = sharedPool();

test('a folder is read in natural order, once, past files of other sorts', async () => {
  const folder = scratchFolder();
  fs.mkdirSync(join(folder, 'more'));
  const files = {
    '10.json': jsonLines(strip(1)),
    '2': jsonLines(strip(2), { kind: 'chess' }),
    '.hidden': jsonLines(strip(3)),
    'README.md': '[Woods](woods.html)',
    'more/a.txt': jsonLines(strip(4)),
  };
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(join(folder, name), text);
  fs.symlinkSync(folder, join(folder, 'more/loop'), 'junction');
  const onSkipped = vi.fn();
  const readings = await readInputs([folder], undefined, { onSkipped });
  expect(readings.map((it) => [relative(folder, it.source), it.line, 'level' in it])).toEqual([
    ['2', 1, true],
    ['2', 2, false],
    ['10.json', 1, true],
    [join('more', 'a.txt'), 1, true],
  ]);
  expect(onSkipped.mock.calls).toEqual([[join(folder, 'README.md')]]);
});

test('each unusable input names its cause, and hides no other', async () => {
  const large = join(scratchFolder(), 'large.json');
  fs.writeFileSync(large, '');
  fs.truncateSync(large, 65 * 1024 * 1024);
  const pasted = JSON.stringify(strip(98, { title: 'x'.repeat(300) }));
  expect(await readInputs([large, 'absent.json', scratchFolder(), pasted])).toMatchObject([
    { source: large, error: expect.stringContaining('64 MB') },
    { source: 'absent.json', error: expect.stringContaining('no such file') },
    { error: 'The folder holds no levels.' },
    { level: JSON.parse(pasted) },
  ]);
});

test.each([
  ['1x1:a\n', ['Bad.']],
  ['1x1:a\n\n2x2:a', ['Line 1: Bad.', 'Line 3: Bad.']],
  ['Dear Ann,\nhow are you?', ['Bad.']],
])('a fault in the paste %j is told as %j', async (text, expected) => {
  const messages = [];
  for await (const reading of streamText(text, pool, {})) messages.push(placed(reading, 'Bad.'));
  expect(messages).toEqual(expected);
});

test('an exported page gives its levels back, but not from among other files', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'game.html');
  const levels = [strip(1, { id: 'a' }), strip(2, { id: 'b' })];
  const render = (pack: string) => singlePageOf(pack, '');
  await exportFile({ id: 'p', name: 'P', levels }, { path, render }, pool, { isMinified: true });
  expect(await readInputs([path])).toMatchObject(
    levels.map(({ id, rowClues }) => ({ level: { id, rowClues }, pack: { id: 'p' } })),
  );
  fs.writeFileSync(join(folder, 'levels.jsonl'), jsonLines(...levels));
  expect(await readInputs([folder])).toHaveLength(2);
  fs.writeFileSync(path, fs.readFileSync(path, 'utf8').replace('"files":', ''));
  expect(await readInputs([path])).toMatchObject([{ error: 'The pack in this page is damaged.' }]);
});
