import { expect, test } from 'vitest';
import { Cancelled } from '../../kit/errors.ts';
import type { Program } from './program.ts';
import { programSubject, runPlan } from './runner.ts';

const score = { name: 'score', title: '', description: '', input: ['?s', 'q'], expected: ['0'] };

async function resultOf(script: string, program: Partial<Program> = {}, signal?: AbortSignal) {
  const subject = programSubject({
    command: process.execPath,
    args: ['-e', script],
    seconds: 30,
    ...program,
  });
  for await (const { result } of runPlan([score], subject, signal)) return result;
  return undefined;
}

test('a right program passes, and its arguments meet no shell', async () => {
  const script = 'console.log(process.argv[1] === "$HOME; *" ? " 0\\r\\n" : 1)';
  expect(await resultOf('', { args: ['-e', script, '$HOME; *'] })).toEqual({ is: 'passed' });
});

test.each([
  ['console.log("0\\nBye")', {}, 'printed 1 line more than expected'],
  ['console.log(0); process.exitCode = 7', {}, 'crashed with exit status 7'],
  [
    'process.stdin.on("end", () => console.log(0)).resume()',
    { seconds: 1 },
    'did not quit within 1 s',
  ],
  ['(function on() { process.stdout.write("x".repeat(9999), on); })()', {}, 'flooded its output'],
  ['', { command: './no-such-program' }, 'could not start'],
])('%s fails with its reason', async (script, program, reason) => {
  const result = await resultOf(script, program);
  expect(result).toMatchObject({ is: 'failed', reason: expect.stringContaining(reason) });
  expect(JSON.stringify(result).length).toBeLessThan(5000);
});

test('stopping ends a program that hangs', async () => {
  const result = resultOf('process.stdin.resume()', { seconds: 600 }, AbortSignal.timeout(100));
  await expect(result).rejects.toThrow(Cancelled);
});
