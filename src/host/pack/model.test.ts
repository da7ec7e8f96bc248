import { describe, expect, test, vi } from 'vitest';
import { pinOf, pinsOf } from '../../../fixtures/model.ts';
import { checkStage } from '../../core/pack/check-stage.ts';
import type { Catalog, CatalogEntry } from '../../core/pack/layout.ts';
import { checkModels, modelVersionOf } from '../../core/pack/models.ts';
import { deriveClaims } from '../../core/pack/stage.ts';
import { registryOf } from '../../core/registry.ts';
import { kinds, registry } from '../../kinds/index.ts';
import { tiers } from '../../kit/analysis.ts';
import { unattended } from '../../kit/control.ts';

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
    { ...kinds.fit, ratingModel: { ...kinds.fit.ratingModel, version: '2' } },
  ]);
  const [tents, fit] = [kinds.tents, kinds.fit].map((kind) => {
    const level = { ...pinsOf(kind)[0].level, id: 'a', title: 'A' };
    return { ...level, ...deriveClaims(registry, level, unattended), reward: -1 } as never;
  });
  const problemsOf = (modelVersion: string, stages: CatalogEntry[]) => [
    ...checkModels(newer, { modelVersion, stages } as Catalog).map(({ message }) => message),
    ...stages.flatMap((entry) =>
      checkStage(newer, { entry, content: entry, modelVersion }, unattended).map(
        ({ claim }) => `${entry.kind} ${claim}`,
      ),
    ),
  ];

  test('a pack names the models of its own kinds', () => {
    const packs = [[tents], [fit], [tents, fit]];
    expect(packs.map((stages) => modelVersionOf(newer, stages))).toEqual([
      '1',
      '2',
      'fit:2,tents:1',
    ]);
  });

  test('each stage is compared if its own kind has the same model', () => {
    expect(problemsOf('1', [tents])).toEqual(['tents reward']);
    expect(problemsOf('fit:2,tents:1', [tents, fit])).toEqual(['tents reward', 'fit reward']);
    expect(problemsOf('1', [tents, fit])).toEqual([
      'The pack was rated by model "1", but this release has model "fit:2,tents:1". The figures of its Fit stages were not compared.',
      'tents reward',
    ]);
  });
});

test('a Fit walk that miscounts cannot vouch for its own export', () => {
  const { analyse } = kinds.fit;
  vi.spyOn(kinds.fit, 'analyse').mockImplementation((...args) => {
    const analysis = analyse(...args);
    analysis.metrics.hardestStep++;
    return analysis;
  });
  const level = { ...pinsOf(kinds.fit)[0].level, id: 'a', title: 'A' };
  const content = { ...level, ...deriveClaims(registry, level, unattended) };
  const stage = { entry: content as never, content, modelVersion: kinds.fit.ratingModel.version };
  const problems = checkStage(registry, stage, unattended);
  expect(problems).toMatchObject([{ claim: 'metrics.hardestStep' }]);
});
