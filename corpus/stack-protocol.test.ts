import { expect, inject, test } from 'vitest';
import { programSubject, readPlanFile, runPlan } from '../src/protocol/node/runner.ts';
import { sharedPath } from './support/shared-folder.ts';

const engine = programSubject({
  command: process.execPath,
  args: [`${inject('library')}/cli/main.js`, 'protocol'],
  env: process.env,
  seconds: 30,
});

test.each([
  ['testplan.org', 44, ['learntris.end']],
  ['metaplan-cases.org', 9, []],
])(
  'the command passes %s with its input open',
  async (file, count, unpassable) => {
    const names = { passed: [] as string[], failed: [] as string[], skipped: [] as string[] };
    const tests = await readPlanFile(sharedPath('stack', file));
    for await (const { test: run, result } of runPlan(tests, engine)) {
      names[result.is].push(run.name);
    }
    expect(names).toMatchObject({ failed: [], skipped: unpassable });
    expect(names.passed).toHaveLength(count);
  },
  300_000,
);
