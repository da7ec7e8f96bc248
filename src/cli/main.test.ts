import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import {
  ambiguous,
  jsonLines,
  scratchFolder,
  snapshot,
  strip,
} from '../host/test-support/fixtures.ts';
import { levelproof, startLevelproof } from './test-support/levelproof.ts';

const gameId = '4x4:ababf,2,0,2,0,2,0,2,0';
const many = jsonLines(...Array.from({ length: 2000 }, (_, id) => strip(9, { id: `s${id}` })));

test('--version', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await levelproof(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` });
});

test('analyse explains a pasted ID', async () => {
  const { status, stdout } = await levelproof(['analyse', gameId]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Verdict: unique.*\nEstimated rating: \d[^]*Walk, in \d+ steps:\n +1\. /);
});

test('analyse --json keeps the order, and exits with 1 for a level with an error', async () => {
  const input = jsonLines(ambiguous, strip(1));
  const { status, stdout } = await levelproof(['analyse', '-', '--json', '--count'], input);
  expect(status).toBe(1);
  expect(JSON.parse(`[${stdout.trim().replaceAll('\n', ',')}]`)).toMatchObject([
    { verdict: 'multiple', solutions: { count: 2, exact: true } },
    { verdict: 'unique', solution: ['RTG'] },
  ]);
});

test('a bad line is named, and the others are still analysed', async () => {
  const result = await levelproof(['analyse', '-', '--json'], `{\n${jsonLines(ambiguous)}`);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringMatching(/^standard input:1: /) });
  expect(JSON.parse(result.stdout).verdict).toBe('multiple');
});

test.each([
  [['analyse', 'absent.json'], 'no such file'],
  [['analyse', gameId, '--budget', 'lots'], 'whole number'],
  [['convert', gameId, '--to', 'yaml'], 'no format "yaml"'],
  [['check', 'absent'], 'not a pack'],
  [['open', 'notes.txt'], 'not a catalogue'],
])('%j exits with 2 and no stack trace', async (args, cause) => {
  const { status, stdout, stderr } = await levelproof(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('convert goes to JSON and back', async () => {
  const json = await levelproof(['convert', gameId]);
  const back = await levelproof(['convert', '-', '--to', 'tatham'], json.stdout);
  expect(back).toMatchObject({ status: 0, stdout: `${gameId}\n` });
});

test('a closed pipe is quiet', async () => {
  const child = startLevelproof(['analyse', '-']);
  child.stdin.end(many);
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});

test('check accepts what build wrote, until a claim is changed', async () => {
  const out = join(scratchFolder(), 'pack');
  const args = ['build', gameId, '-', '--out', out, '--name', 'Forest Walk'];
  expect((await levelproof(args, jsonLines(strip(1, { id: 'a' })))).status).toBe(0);
  expect(JSON.parse(snapshot(out)['brand.json']).id).toBe('forest-walk');
  const passed = await levelproof(['check', out, '--json']);
  expect(passed.status).toBe(0);
  expect(JSON.parse(passed.stdout)).toEqual({
    ok: true,
    stageCount: 2,
    suites: { declaration: 'passed', walk: 'passed', opening: 'passed', shell: 'skipped' },
    problems: [],
    notCompared: [],
    warnings: [],
  });

  const file = join(out, 'public/stages/a.json');
  writeFileSync(file, readFileSync(file, 'utf8').replace(/"reward": \d+/, '"reward": 60'));
  const failed = await levelproof(['check', out]);
  expect(failed.status).toBe(1);
  expect(failed.stdout).toContain('Stage a, reward: The pack says 60, but the check finds 9.');
});

test.each([
  [jsonLines(strip(1), ambiguous), 1],
  [`${jsonLines(strip(1))}{`, 2],
])('build writes nothing when a level cannot ship (%#)', async (input, status) => {
  const out = join(scratchFolder(), 'pack');
  const result = await levelproof(['build', '-', '--out', out], input);
  expect(result).toMatchObject({ status, stderr: expect.stringContaining('standard input:2: ') });
  expect(existsSync(out)).toBe(false);
});

test('build --order campaign starts with the easier level', async () => {
  const out = scratchFolder();
  const args = ['build', '-', gameId, '--out', out, '--order', 'campaign'];
  const ratedHard = strip(1, { id: 'a', ratedAs: { overall: 7 } });
  expect((await levelproof(args, jsonLines(ratedHard))).status).toBe(0);
  const { stages } = JSON.parse(snapshot(out)['public/stages/catalog.json']);
  expect(stages.map(({ id }) => id).indexOf('a')).toBe(1);
});
