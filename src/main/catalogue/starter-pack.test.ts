import { join } from 'node:path';
import { expect, test } from 'vitest';
import starterPack from '../../../resources/starter-pack.json' with { type: 'json' };
import { entryOf } from '../../core/campaign/entry.ts';
import { reviewCampaign } from '../../core/campaign/review.ts';
import { fingerprintOf } from '../../host/fingerprint.ts';
import { exportPack } from '../../host/pack/export-pack.ts';
import { sharedPool } from '../../host/test-support/fixtures.ts';
import { kinds, registry } from '../../kinds/index.ts';
import { scratchFolder } from '../test-support/levels.ts';

const { levels } = starterPack;
const pool = sharedPool(1);

test('the starter pack passes the checks of an export', async () => {
  const outcome = await exportPack(starterPack, join(scratchFolder(), 'pack'), pool);
  expect(outcome).toMatchObject({ is: 'exported', stageCount: 60 });
}, 60_000);

test('it has every kind, and opens on a Tents level with one solution', () => {
  expect(new Set(levels.map(({ kind }) => kind)).size).toBe(registry.kinds.length);
  expect(kinds.tents.analyse(levels[0]).verdict).toBe('unique');
});

test('it starts by rising, and has no spike and no duplicate', () => {
  const stages = levels.map((level) => ({
    ...entryOf(registry, level.id, level, registry.kindNamed(level.kind).analyse(level).rating),
    fingerprint: fingerprintOf(level),
    techniques: [],
  }));
  expect(reviewCampaign(stages, []).warnings).toEqual([]);
  const first = stages.slice(0, 6).map(({ rating }) => rating.overall);
  expect(first).toEqual([...new Set(first)].sort((a, b) => a - b));
}, 60_000);
