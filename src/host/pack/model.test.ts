import { describe, expect, test, vi } from 'vitest';
import { pinOf, pinsOf } from '../../../fixtures/model.ts';
import { checkStage } from '../../core/pack/check-stage.ts';
import { rewardOf, usualEconomies } from '../../core/pack/economy.ts';
import type { Catalog, CatalogEntry } from '../../core/pack/layout.ts';
import { checkModels, notComparedIn, modelVersionOf } from '../../core/pack/models.ts';
import { deriveClaims } from '../../core/pack/stage.ts';
import { registryOf } from '../../core/registry.ts';
import { kinds, registry } from '../../kinds/index.ts';
import { tiers } from '../../kit/analysis.ts';
import { unattended } from '../../kit/control.ts';

const economy = usualEconomies.rating;

// A change to a weight, a table or a walk fails here. Give the kind's model a new version, and run
// `npm run fixtures`.
test.each(registry.kinds)('the model of $label gives its pinned figures', (kind) => {
  const pins = pinsOf(kind);
  expect(pins).toHaveLength(tiers.length);
  expect(pins.map(({ level }) => pinOf(kind, level))).toEqual(pins);
});

describe('once Fit has a newer model', () => {
  const newer = registryOf([
    kinds.tents,
    { ...kinds.fit, ratingModel: { ...kinds.fit.ratingModel, version: '3' } },
  ]);
  const [tents, fit] = [kinds.tents, kinds.fit].map((kind) => {
    const level = { ...pinsOf(kind)[0].level, id: 'a', title: 'A' };
    const claims = deriveClaims(registry, level, { control: unattended });
    const rating = { ...claims.rating, overall: 9.9 };
    return { ...level, ...claims, rating, reward: 35 } as never;
  });
  const problemsOf = (modelVersion: string, stages: CatalogEntry[]) => [
    ...checkModels(newer, { modelVersion, stages } as Catalog).map(({ message }) => message),
    ...stages.flatMap((entry) =>
      checkStage(newer, { entry, content: entry, modelVersion, economy }, unattended).map(
        ({ claim }) => `${entry.kind} ${claim}`,
      ),
    ),
  ];

  test('a pack names the models of its own kinds', () => {
    const packs = [[tents], [fit], [tents, fit]];
    expect(packs.map((stages) => modelVersionOf(newer, stages))).toEqual([
      '2',
      '3',
      'fit:3,tents:2',
    ]);
  });

  test('each stage is compared if its own kind has the same model', () => {
    const compared = ['tents rating.overall', 'tents reward', 'tents catalog.rating.overall'];
    expect(problemsOf('2', [tents])).toEqual(compared);
    expect(problemsOf('2', [tents, fit])).toEqual(compared);
    expect(notComparedIn(newer, { modelVersion: '2', stages: [tents, fit] })).toEqual([
      expect.stringMatching(/^Not compared: the ratings of its Fit stages\. /),
    ]);
  });

  test.each(['4', 'fit:4,tents:2', '0', 'old', ''])(
    'the model "%s" is unknown, and fails',
    (version) => {
      expect(problemsOf(version, [fit])).toEqual([
        expect.stringContaining('unknown to this release'),
      ]);
    },
  );
});

test('a Fit walk that miscounts cannot vouch for its own export', () => {
  const { analyse } = kinds.fit;
  vi.spyOn(kinds.fit, 'analyse').mockImplementation((...args) => {
    const analysis = analyse(...args);
    analysis.metrics.hardestStep++;
    return analysis;
  });
  const level = { ...pinsOf(kinds.fit)[0].level, id: 'a', title: 'A' };
  const claims = deriveClaims(registry, level, { control: unattended });
  const content = { ...level, ...claims, reward: rewardOf(economy, 'a', claims) };
  const stage = {
    entry: content as never,
    content,
    economy,
    modelVersion: kinds.fit.ratingModel.version,
  };
  const problems = checkStage(registry, stage, unattended);
  expect(problems).toMatchObject([{ claim: 'metrics.hardestStep' }]);
});
