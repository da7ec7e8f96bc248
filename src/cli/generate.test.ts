import { once } from 'node:events';
import { expect, it } from 'vitest';
import { puzzleTextOf } from '../core/puzzle.ts';
import { registry } from '../kinds/index.ts';
import { levelproof, startLevelproof } from './test-support/levelproof.ts';

const generate = (options) => levelproof(['generate', 'tents', ...options.split(' ')]);

it('gives the same different levels for a seed, and a longer batch starts with them', async () => {
  const [two, four] = await Promise.all(
    [2, 4].map((count) => generate(`--size 7x6 --seed oak --count ${count} --to tatham`)),
  );
  const ids = four.stdout.trim().split('\n');
  expect(new Set(ids).size).toBe(4);
  expect(ids.every((id) => id.startsWith('7x6:'))).toBe(true);
  expect(two.stdout.trim().split('\n')).toEqual(ids.slice(0, 2));
});

it.each([
  ['--size 2x3 --count 200', /only \d+ different levels of the 200/],
  ['--size 3 --tier expert', /No expert 3×3/],
  ['--size 101', /100/],
  ['--pieces 4', /pieces/],
])('ends "%s" with the cause', async (options, cause) => {
  expect(await generate(`${options} --seed 1`)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(cause),
  });
});

it.skipIf(process.platform === 'win32')('stops on Ctrl-C', async () => {
  const child = startLevelproof(['generate', 'tents', '--size', '30', '--count', '100000']);
  await once(child.stdout, 'data');
  child.stdout.resume();
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([130, null]);
});

it('gives no Fit puzzle twice, however its pieces are seated', async () => {
  const { stdout } = await levelproof('generate fit --size 3x3 --seed a --count 30'.split(' '));
  const puzzles = stdout
    .trim()
    .split('\n')
    .map((line) => puzzleTextOf(registry, JSON.parse(line)));
  expect(puzzles.length).toBeGreaterThan(5);
  expect(new Set(puzzles).size).toBe(puzzles.length);
});

it('a level is completed to a brief, and one that cannot be names what conflicts', async () => {
  const brief = ['--needs', 'run capacity', '--at-most', 'Tree Corner', '--unique', '--seed', 'a'];
  const made = await levelproof([
    'generate',
    'tents',
    '--from',
    'fixtures/cases/tents-heart.json',
    ...brief,
  ]);
  expect(made.stdout.match(/R/g)).toHaveLength(16);
  const refused = await levelproof([
    'generate',
    'tents',
    '--from',
    'fixtures/cases/tents-heart-impossible.json',
  ]);
  expect(refused).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('the trees at row'),
  });
});

it('a brief that cannot be met prints no level, and tells of the nearest', async () => {
  const result = await levelproof([
    'generate',
    'fit',
    '--size',
    '3x3',
    '--tier',
    'expert',
    '--seed',
    'a',
  ]);
  expect(result).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('Nearest: It is easy, not expert.'),
  });
});
