import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withRatedAs } from '../core/rated-as.ts';
import { sha256 } from '../host/files.ts';
import { scratchFolder } from '../host/test-support/fixtures.ts';
import { kinds, registry } from '../kinds/index.ts';
import { levelproof } from './test-support/levelproof.ts';

const fileIn = (pack, name) => join(pack, 'public/stages', `${name}.json`);
const read = (pack, name) => JSON.parse(readFileSync(fileIn(pack, name), 'utf8'));

function releasedPack() {
  const pack = scratchFolder();
  cpSync(new URL('../../fixtures/pack-1', import.meta.url), pack, { recursive: true });
  return pack;
}

test('a pack of model 1 passes, and the check names what it did not compare', async () => {
  const { status, stdout } = await levelproof(['check', releasedPack()]);
  expect(status).toBe(0);
  expect(stdout).toContain(
    'Not compared: the ratings of its Tents, Fit and Stack stages, and the metrics of its Tents and Stack stages.',
  );
});

test.each([
  ['reward', (stage) => stage.reward++],
  ['metrics.hardestStep', (stage) => stage.metrics.hardestStep++],
  ['catalog.rating.overall', (stage) => stage.rating.overall++],
  ['rating.modelVersion', (stage) => (stage.rating.modelVersion = '2')],
  ['solution', (stage) => stage.solution.pop()],
])('in a pack of model 1, a wrong %s still fails', async (claim, change) => {
  const pack = releasedPack();
  const catalog = read(pack, 'catalog');
  const entry = catalog.stages.find(({ kind }) => kind === 'fit');
  const stage = read(pack, entry.id);
  change(stage);
  entry.sha256 = sha256(JSON.stringify(stage));
  writeFileSync(fileIn(pack, entry.id), JSON.stringify(stage));
  writeFileSync(fileIn(pack, 'catalog'), JSON.stringify(catalog));
  const { stdout } = await levelproof(['check', pack, '--json']);
  expect(JSON.parse(stdout).problems).toMatchObject([{ claim }]);
});

test('a rebuilt pack keeps its economy until that is changed, and each build says what changed', async () => {
  const pack = releasedPack();
  const build = (...options) => levelproof(['build', pack, '--out', pack, ...options]);
  const { rating, reward } = read(pack, 'glade');
  const { stderr } = await build();
  const now = read(pack, 'glade');
  expect(now.reward).toBe(reward);
  expect(stderr).toContain(
    `(glade): rating ${rating.overall.toFixed(1)} to ${now.rating.overall.toFixed(1)}\n`,
  );
  expect((await build()).stderr).not.toContain('changed');

  const repriced = await build('--economy', 'rating', '--reward-base', '10', '--price', 'glade=99');
  expect(repriced.stderr).toContain(`(glade): reward ${reward} to 99\n`);
  await build();
  expect(read(pack, 'catalog').economy).toEqual({
    by: 'rating',
    base: 10,
    rate: 3,
    prices: [['glade', 99]],
  });
  await build('--price', 'glade=');
  expect(read(pack, 'glade').reward).toBe(Math.round(10 + 3 * now.rating.overall));
  expect(await build('--price', 'nobody=1')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"nobody"'),
  });
});

test('a chosen rating ships with its source and sets the reward, until the puzzle changes', async () => {
  const playtest = { sampleCount: 5, confidence: 0.8, low: 6, high: 8 };
  const [level, other] = ['a', 'b'].map((seed) => ({
    ...kinds.tents.generate({ seed, tier: 'easy' }),
    id: seed,
  }));
  const adopted = withRatedAs(registry, level, { overall: 7, playtest });
  const pack = scratchFolder();
  const input = [adopted, { ...other, ratedAs: adopted.ratedAs }]
    .map((it) => JSON.stringify(it))
    .join('\n');
  expect((await levelproof(['build', '-', '--out', pack], input)).status).toBe(0);
  await levelproof(['build', pack, '--out', pack]);
  const estimate = kinds.tents.analyse(level).rating.overall;
  expect(read(pack, 'a')).toMatchObject({
    reward: 26,
    rating: {
      overall: 7,
      tier: 'hard',
      source: 'playtest',
      estimate,
      sampleCount: 5,
      confidence: 0.8,
    },
  });
  expect(read(pack, 'b')).toMatchObject({
    rating: { tier: 'easy', source: 'model', sampleCount: 0 },
  });
  expect(read(pack, 'b')).not.toHaveProperty('ratedAs');
});
