import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { scratchFolder, sharedPool, snapshot } from '../test-support/fixtures.ts';
import { mixedLevels } from '../test-support/mixed-levels.ts';
import { exportPack } from './export-pack.ts';
import { jsonSchemas } from './export-schemas.ts';

const pool = sharedPool();
const folder = new URL('../../../resources/schema/', import.meta.url);
const published = (file: string) => JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
const validator = (name: string) => new Ajv().compile(published(`${name}.schema.json`));

test('the published schemas are current (npm run schema writes them)', () => {
  const files = readdirSync(folder).map((file) => [file, published(file)]);
  expect(Object.fromEntries(files)).toEqual(jsonSchemas());
});

test('an exported pack obeys the schemas, and a file without one of its fields does not', async () => {
  const out = scratchFolder();
  await exportPack({ id: 'p', name: 'P', levels: mixedLevels }, out, pool);
  const files = snapshot(out);
  const stageFields = ['id', 'kind', 'solution', 'metrics', 'rating', 'reward'];
  const cases: [string, string, string[]][] = [
    ['brand', files['brand.json'], ['id', 'content']],
    ['catalog', files['public/stages/catalog.json'], ['formatVersion', 'stages']],
  ];
  for (const level of mixedLevels) {
    const stage = files[`public/stages/${(level as { id: string }).id}.json`];
    cases.push(['level', JSON.stringify(level), ['kind']], ['stage', stage, stageFields]);
  }
  for (const [name, text, fields] of cases) {
    const validate = validator(name);
    validate(JSON.parse(text));
    expect(validate.errors, name).toBeNull();
    for (const field of fields) {
      expect(validate({ ...JSON.parse(text), [field]: undefined }), field).toBe(false);
    }
  }
});

test('the stages of the first release obey the stage schema', () => {
  const stages = new URL('../../../fixtures/pack-1/public/stages/', import.meta.url);
  const validate = validator('stage');
  for (const file of readdirSync(stages).filter((name) => name !== 'catalog.json')) {
    validate(JSON.parse(readFileSync(new URL(file, stages), 'utf8')));
    expect(validate.errors, file).toBeNull();
  }
});

test("a stage's solution and moves must have the form of its own kind", async () => {
  const out = scratchFolder();
  await exportPack({ id: 'p', name: 'P', levels: mixedLevels, withWalk: true }, out, pool);
  const files = snapshot(out);
  const stages = mixedLevels.map(({ id }) => JSON.parse(files[`public/stages/${id}.json`]));
  const wrongSolutions: Record<string, unknown[]> = {
    tents: ['RTGG', ['RXGG']],
    fit: ['aaab', [['a', 'a']]],
    stack: [['I>>>Vs'], 'I>>>', 'hI>>>Vs'],
  };
  const validate = validator('stage');
  for (const stage of stages) {
    const [step] = stage.walk;
    const split = (inner: object) => ({
      ...step,
      branches: [{ text: 'If so', move: step.move, steps: [inner] }],
    });
    expect(validate(stage), stage.kind).toBe(true);
    expect(validate({ ...stage, walk: [split(step)] }), stage.kind).toBe(true);

    const foreignMoves = stages.filter((it) => it !== stage).map(({ walk }) => walk[0].move);
    const wrongSteps = [
      ...[undefined, {}, ...foreignMoves].map((move) => ({ ...step, move })),
      { ...step, choices: 0 },
      { ...step, cells: [[0]] },
    ];
    const faults = [
      ...[null, [], ...(wrongSolutions[stage.kind] ?? [])].map((solution) => ({ solution })),
      ...wrongSteps.flatMap((wrong) => [{ walk: [wrong] }, { walk: [split(wrong)] }]),
    ];
    for (const fault of faults) {
      expect(validate({ ...stage, ...fault }), JSON.stringify(fault)).toBe(false);
    }
  }
});
