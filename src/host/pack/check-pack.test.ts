import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeProblem } from '../../core/pack/problem.ts';
import { readInputs } from '../read/inputs.ts';
import { sharedPool } from '../test-support/fixtures.ts';
import { faults, plantedGame, type Planting } from '../test-support/planted-pack.ts';
import { checkPack } from './check-pack.ts';

const pool = sharedPool();
const check = async (planting?: Planting) => checkPack(await plantedGame(pool, planting), pool);

test('a game that was only written again passes every suite', async () => {
  expect(await check()).toEqual({
    ok: true,
    stageCount: 3,
    suites: { declaration: 'passed', walk: 'passed', opening: 'passed', shell: 'passed' },
    problems: [],
    notCompared: [],
    warnings: [],
  });
});

test.each(faults)('$name is caught', async (fault) => {
  const { suite, stage, claim, spreads } = fault;
  const { ok, suites, problems } = await check(fault);
  expect([ok, suites[suite]]).toEqual([false, 'failed']);
  const expected = expect.objectContaining({ suite, stage, claim });
  expect(problems).toContainEqual(expected);
  if (!spreads) expect(problems).toEqual(problems.map(() => expected));
  for (const problem of problems) {
    expect(problem.shipped).not.toEqual(problem.actual);
    expect(describeProblem(problem)).toMatch(/(export.* again|made it|goes in test\/)\.$/);
  }
});

test('figures that are 1e-11 off pass, whole numbers too', async () => {
  const edit: Planting['edit'] = ({ stages }) => {
    for (const { metrics } of Object.values(stages)) {
      for (const name of ['forcedShare', 'averageChoices', 'decisionLoad']) metrics[name] += 1e-11;
    }
  };
  expect((await check({ edit })).problems).toEqual([]);
});

test('a problem gives the stage, the claim, both values and a remedy', async () => {
  let reward = 0;
  const { problems } = await check({
    edit: ({ stages }) => ([reward, stages.fit.reward] = [stages.fit.reward, 999]),
  });
  expect(problems).toMatchObject([{ shipped: 999, actual: reward }]);
  expect(describeProblem(problems[0])).toBe(
    `Stage fit, reward: The pack says 999, but the check finds ${reward}. Levelproof works this figure out, so undo any edit by hand. To change it, change the level in Levelproof and export again.`,
  );
});

test('a fault of the opening does not hide a false figure', async () => {
  const { problems } = await check({
    edit: ({ stages: { fit } }) => [(fit.pieces[0].seat = [0, 0]), fit.reward++],
  });
  expect(problems.filter(({ suite }) => suite === 'walk')).toMatchObject([{ claim: 'reward' }]);
});

test('a stage that cannot be read passes no suite that looks at levels', async () => {
  const { suites } = await check({ onDisk: ({ path }) => rmSync(path('fit.json')) });
  expect(suites).toMatchObject({ walk: 'failed', opening: 'failed', shell: 'passed' });
});

test('a pack past the limit of stages is neither checked nor imported', async () => {
  const folder = await plantedGame(pool, {
    edit: ({ catalog }) => catalog.stages.push(...Array(9998).fill(catalog.stages[0])),
  });
  const limit = 'at most 10,000 stages';
  expect(JSON.stringify(await checkPack(folder, pool).catch(String))).toContain(limit);
  expect(await readInputs([folder])).toMatchObject([{ error: expect.stringContaining(limit) }]);
});

test('a data-only pack skips the shell suite, unless it must be a shell', async () => {
  const folder = await plantedGame(pool, {
    onDisk: ({ src }) => rmSync(src(''), { recursive: true }),
  });
  expect(await checkPack(folder, pool)).toMatchObject({ ok: true, suites: { shell: 'skipped' } });
  expect((await checkPack(folder, pool, { shell: true })).suites.shell).toBe('failed');
});
