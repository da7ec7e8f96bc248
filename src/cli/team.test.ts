import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { deskAt, levelOf, packOf } from '../host/source/test-support/desk.ts';
import { scratchFolder } from '../host/test-support/fixtures.ts';
import { kinds } from '../kinds/index.ts';
import { levelproof } from './test-support/levelproof.ts';

const jsonIn = (pack, name) =>
  JSON.parse(readFileSync(join(pack, `public/stages/${name}.json`), 'utf8'));

function studio(settings = {}) {
  const folder = scratchFolder();
  const desk = deskAt(folder, packOf(['a', 'b', 'c', 'd'], settings));
  desk.source.levels = desk.source.levels.map(({ id }, index) => levelOf(id, index + 1));
  async function build(...options) {
    desk.sync();
    const out = join(scratchFolder(), 'pack');
    return { out, ...(await levelproof(['build', folder, '--out', out, ...options])) };
  }
  return { folder, desk, build };
}

test('a build ships chapters and declared fields with their defaults, and a schema of them', async () => {
  const chapters = [
    { id: 'x', name: 'Edge', stages: ['a'] },
    { id: 'y', name: 'Heart', stages: ['b', 'c', 'd'] },
  ];
  const fields = [
    { name: 'sky', type: 'choice', choices: ['day', 'night'], default: 'day' },
    { name: 'author', type: 'text', default: 'unsaid' },
  ];
  const { desk, build } = studio({ chapters, fields, shippedFields: ['sky'] });
  Object.assign(desk.level('b'), { sky: 'night', author: 'secret' });
  const { out } = await build();
  const catalog = jsonIn(out, 'catalog');
  expect(catalog).toMatchObject({ chapters, fields: [fields[0]] });
  expect([jsonIn(out, 'a').sky, jsonIn(out, 'b').sky]).toEqual(['day', 'night']);
  expect(JSON.stringify([catalog, jsonIn(out, 'b')])).not.toMatch(/author|secret|unsaid/);
  const isValid = new Ajv().compile(catalog.stageSchema);
  expect([isValid(jsonIn(out, 'b')), isValid({ sky: 'dusk' })]).toEqual([true, false]);

  desk.level('c').sky = 'dusk';
  const refused = await build();
  expect([refused.status, existsSync(join(refused.out, 'brand.json'))]).toEqual([1, false]);
  expect(refused.stderr).toContain('"sky" must be day or night, and not "dusk".');
});

test('diff names each change once, for packs and source folders alike', async () => {
  const { folder, desk, build } = studio();
  const old = (await build()).out;
  desk.move('d', 0);
  desk.remove('a');
  desk.add(levelOf('e', 6));
  Object.assign(desk.level('b'), levelOf('b', 7));
  desk.level('c').title = 'Only a new title';
  desk.level('d').tags = ['private'];
  desk.source.pack.economy = { by: 'rating', base: 5, rate: 3, prices: [['c', 99]] };
  for (const next of [(await build()).out, folder]) {
    const { status, stdout } = await levelproof(['diff', old, next, '--json']);
    expect([status, JSON.parse(stdout)]).toEqual([
      0,
      { added: ['e'], removed: ['a'], changed: ['b'], moved: ['d'], repriced: ['b', 'c'] },
    ]);
    expect((await levelproof(['diff', old, next])).stdout).toContain('changes in c (title).');
  }
});

test('source writes a folder from a pack, and builds back to the same stages', async () => {
  const { out } = await studio().build('--with-walk');
  expect(jsonIn(out, 'a').walk).toEqual(kinds.tents.analyse(levelOf('a')).walk);
  const [source, again] = [scratchFolder(), scratchFolder()];
  await levelproof(['source', out, '--out', source]);
  expect(readFileSync(join(source, 'levels/a.json'), 'utf8')).not.toContain('walk');
  await levelproof(['build', source, '--out', again, '--with-walk']);
  expect(jsonIn(again, 'catalog')).toEqual(jsonIn(out, 'catalog'));
});

test('report holds a rejected stage back until it is mended and approved', async () => {
  const { folder, desk } = studio();
  const runs = [];
  async function report(level?, review?) {
    desk.sync();
    if (level) {
      const events = kinds.tents
        .analyse(level)
        .walk.map(({ move, cells }) => ({ type: 'move', at: 1, move, cells }));
      const notes = [{ id: 'n', at: 0, text: 'Too plain' }].slice(runs.length);
      const startedAt = `2026-01-0${runs.length + 1}T10:00:00.000Z`;
      const facts = { version: 1, tester: 'Tester', elapsed: 5, outcome: 'solved' };
      runs.push({
        id: `run-${runs.length}`,
        ...facts,
        startedAt,
        level: structuredClone(level),
        events,
        review,
        notes,
      });
    }
    const file = join(scratchFolder(), 'qa.levelruns');
    writeFileSync(file, JSON.stringify({ format: 'levelproof-runs', formatVersion: 1, runs }));
    const { status, stdout } = await levelproof(['report', folder, file, '--json']);
    const { held, notes } = JSON.parse(stdout);
    return [status, held.map(({ id, reason }) => `${id}: ${reason}`), notes.length];
  }
  expect(await report(desk.level('b'), 'needs-work')).toEqual([
    1,
    ['b: It was rejected by Tester.'],
    1,
  ]);
  const renamed = { ...desk.level('b'), id: 'b2' };
  desk.remove('b');
  desk.add(renamed, 1);
  expect((await report())[1]).toEqual(['b2: It was rejected by Tester.']);
  desk.remove('b2');
  desk.add(levelOf('b', 8), 1);
  expect(await report()).toEqual([1, [expect.stringContaining('needs a retest')], 1]);
  expect(await report(desk.level('b'), 'approved')).toEqual([0, [], 1]);
  desk.source.pack.requiredApprovals = 1;
  expect((await report())[1]).toEqual(
    ['a', 'c', 'd'].map((id) => `${id}: It has 0 of the 1 approval that the pack requires.`),
  );
});

test('report follows a rejected stage to a new id and a new puzzle, or says that it cannot', async () => {
  const { folder, desk } = studio();
  const runOn = (id, level, more = {}) => ({
    ...{ id, version: 1, tester: 'Tester', startedAt: '2026-01-01T10:00:00.000Z', level },
    ...{ elapsed: 5, events: [], outcome: 'unfinished', notes: [], ...more },
  });
  const notes = [{ id: 'n', at: 0, text: 'Too plain' }];
  const rejection = runOn('r', desk.level('b'), { review: 'needs-work', notes });
  function report(...runs) {
    desk.sync();
    const file = join(scratchFolder(), 'qa.levelruns');
    writeFileSync(file, JSON.stringify({ format: 'levelproof-runs', formatVersion: 1, runs }));
    return levelproof(['report', folder, file]);
  }
  desk.remove('b');
  desk.add({ ...levelOf('new', 8), title: 'b' });
  const byTitle = await report(rejection);
  expect(byTitle.status).toBe(1);
  expect(byTitle.stdout).toContain('Open note on b (new), minor, by Tester: Too plain');

  desk.level('new').title = 'Glade';
  const onNewPuzzle = runOn('later', levelOf('b', 8));
  const savedAgain = { ...rejection, level: { ...rejection.level, id: 'new' } };
  for (const link of [onNewPuzzle, savedAgain])
    expect((await report(link, rejection)).stdout).toContain('Held back: Glade (new).');
  expect(await report(rejection)).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('b (b) was held back. It was rejected by Tester.'),
  });
});

test('source does not take most levels away unasked', async () => {
  const { folder, desk } = studio();
  desk.sync();
  const input = join(scratchFolder(), 'one.json');
  writeFileSync(input, JSON.stringify(desk.level('a')));
  expect((await levelproof(['source', input, '--out', folder])).status).toBe(2);
  expect(existsSync(join(folder, 'levels/d.json'))).toBe(true);
  expect((await levelproof(['source', input, '--out', folder, '--replace'])).status).toBe(0);
  expect(existsSync(join(folder, 'levels/d.json'))).toBe(false);
});

test.each([
  ['public/brand/logo.svg', () => '', 'logo.svg is missing'],
  ['public/brand/logo.svg', (text) => `<<<<<<< HEAD\n${text}`, 'conflict markers'],
  ['brand.json', (text) => text.replace('#222222', '#dddddd'), 'text on background cannot be read'],
  ['public/stages/catalog.json', (text) => text.replace('"topScore": 12', '"topScore": 13'), '13'],
  ['public/stages/catalog.json', (text) => text.replace('"move": 7', '"move": 1'), 'hint'],
])('check fails once %s is spoilt (%#)', async (file, spoilt, cause) => {
  const light = { background: '#ffffff', surface: '#ffffff', text: '#222222', accent: '#003366' };
  const look = {
    logo: 'brand/logo.svg',
    colours: { light },
    files: { 'brand/logo.svg': btoa('<svg/>') },
  };
  const { out } = await studio({ look }).build();
  expect((await levelproof(['check', out])).status).toBe(0);
  writeFileSync(join(out, file), spoilt(readFileSync(join(out, file), 'utf8')));
  const { status, stdout, stderr } = await levelproof(['check', out]);
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining(cause)]);
});

test('a zip with a logo is replaced by its next version', async () => {
  const look = { logo: 'brand/logo.svg', files: { 'brand/logo.svg': btoa('<svg/>') } };
  const { out } = await studio({ look }).build();
  const args = ['build', out, '--zip', '--out', join(scratchFolder(), 'pack.zip')];
  expect([(await levelproof(args)).status, (await levelproof(args)).status]).toEqual([0, 0]);
});

test('build and check name a phrase that would stay English, and fail for none', async () => {
  const words = {
    coins: { one: '{Zahl} Münze', other: '{Zahl} Münzen' },
    'hint.wait': 'In {time}',
  };
  const built = await studio({ look: { language: 'de', words } }).build();
  const checked = await levelproof(['check', built.out]);
  expect([built.status, checked.status]).toEqual([0, 0]);
  for (const said of [built.stderr, checked.stdout]) {
    expect(said.match(/.*English.*/g)).toEqual([
      'The phrase "coins" has no value {Zahl}, so it stays English.',
    ]);
  }
});
