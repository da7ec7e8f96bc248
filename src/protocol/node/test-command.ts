import { extname, join } from 'node:path';
import { exitStatus, plain, print, type ExitStatus } from '../../cli/terminal.ts';
import { builtFolder } from '../../host/files.ts';
import { InputError } from '../../kit/errors.ts';
import { summaryOf, type TestResult } from '../plan-results.ts';
import { describeTest } from './describe-test.ts';
import { programSubject, readPlanFile, runPlan } from './runner.ts';

const ownMain = join(builtFolder, `cli/main${extname(import.meta.filename)}`);
const mostSeconds = 3600;

export async function run(
  operands: string[],
  { timeout }: { timeout: number },
): Promise<ExitStatus> {
  // Commander drops the `--`, and joins what follows it to the plans.
  const dashes = process.argv.indexOf('--');
  const named = dashes < 0 ? [] : process.argv.slice(dashes + 1);
  const paths = operands.slice(0, operands.length - named.length);
  if (paths.length === 0) throw new InputError('Name a plan before the "--".');
  if (dashes >= 0 && !named[0]) throw new InputError('Name a program after the "--".');
  if (timeout < 1 || timeout > mostSeconds) {
    throw new InputError(`The timeout must be from 1 to ${mostSeconds} seconds.`);
  }
  const plans = await Promise.all(paths.map(readPlanFile));
  const [command, ...args] = dashes < 0 ? [process.execPath, ownMain, 'protocol'] : named;
  const subject = programSubject({ command, args, seconds: timeout });

  const stopper = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(name, () => stopper.abort());
  const inColour = process.stdout.isTTY && !process.env.NO_COLOR && process.stdout.hasColors();
  const results: TestResult[] = [];
  for (const [at, tests] of plans.entries()) {
    if (plans.length > 1) await print(`${plain(paths[at])}\n`);
    for await (const { test, result } of runPlan(tests, subject, stopper.signal)) {
      results.push(result);
      await print(`${describeTest(test, result, inColour)}\n`);
    }
  }
  await print(`\n${summaryOf(results)}.\n`);
  return results.some(({ is }) => is === 'failed') ? exitStatus.hasErrors : exitStatus.success;
}
