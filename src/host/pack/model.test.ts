import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { pinnedFiguresOf } from '../../../fixtures/model.ts';
import { checkStage } from '../../core/pack/check-stage.ts';
import { deriveClaims } from '../../core/pack/stage.ts';
import { kinds, registry } from '../../kinds/index.ts';
import { unattended } from '../../kit/control.ts';
import { modelVersion } from '../../kit/rating.ts';

// A change to a weight, a table or a walk fails here. Name a new model, and run `npm run fixtures`.
const pins = readFileSync(
  join(import.meta.dirname, `../../../fixtures/model-${modelVersion}.jsonl`),
  'utf8',
)
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(pins)('a $rating.tier $level.kind level has its pinned figures', async (pin) => {
  const { level, ...figures } = pin;
  expect(await pinnedFiguresOf(level)).toEqual(figures);
});

test('a Fit walk that miscounts cannot vouch for its own export', () => {
  const { analyse } = kinds.fit;
  vi.spyOn(kinds.fit, 'analyse').mockImplementation((...args) => {
    const analysis = analyse(...args);
    analysis.metrics.hardestStep++;
    return analysis;
  });
  const level = { ...pins.find((pin) => pin.level.kind === 'fit').level, id: 'a', title: 'A' };
  const content = { ...level, ...deriveClaims(registry, level, unattended) };
  const problems = checkStage(registry, { entry: content, content, sameModel: true }, unattended);
  expect(problems).toMatchObject([{ claim: 'metrics.hardestStep' }]);
});
