import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import { levelproof } from '../../cli/test-support/levelproof.ts';
import { describeTest } from './describe-test.ts';

const folder = mkdtempSync(join(tmpdir(), 'levelproof-'));
afterAll(() => rmSync(folder, { recursive: true }));
const plan = join(folder, 'plan.org');
const blocks = ['> Otq\ny y\ny y\n: The O is yellow.', '> q', '> q\nBye'];
writeFileSync(
  plan,
  blocks.map((text, at) => `#+name: t${at}\n#+begin_src\n${text}\n#+end_src\n`).join(''),
);
const run = (...args: string[]) => levelproof(['protocol-test', '--timeout', '30', plan, ...args]);

test('our engine passes, and a contradiction is skipped', async () => {
  const { stdout, status } = await run();
  expect(stdout).toContain('the same input as t1');
  expect(stdout).toContain('2 of 2 tests passed, 1 skipped.');
  expect(status).toBe(0);
});

test('a wrong program fails, with its cells marked', async () => {
  const { stdout, status } = await run('--', process.execPath, '-e', 'console.log("y y\\ny r")');
  expect(stdout).toContain('The O is yellow.');
  expect(stdout).toMatch(/2 {2}y \[y\] +≠ {2}y \[r\]/);
  expect(stdout).toContain('0 of 2 tests passed, 2 failed, 1 skipped.');
  expect(status).toBe(1);
});

test('a plan that cannot be read is unusable input', async () => {
  expect(await run('gone.org')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('gone.org'),
  });
});

test('colour adds to the report and changes none of its text', () => {
  const tested = { name: 'a', title: '', description: '', input: [], expected: ['r g'] };
  const [plain, coloured] = [false, true].map((inColour) =>
    describeTest(tested, { is: 'failed', reason: 'Wrong.', actual: ['r b'], errors: '' }, inColour),
  );
  expect(coloured).toContain('\u001b[31mr');
  expect(stripVTControlCharacters(coloured)).toBe(plain);
});
