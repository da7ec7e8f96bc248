import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Catalog } from '../../src/core/pack/layout.ts';
import type { Claims } from '../../src/core/pack/stage.ts';
import { exportPack } from '../../src/host/pack/export-pack.ts';
import { jsonSchemas } from '../../src/host/pack/export-schemas.ts';
import { scratchFolder, sharedPool } from '../../src/host/test-support/fixtures.ts';
import { kinds, registry } from '../../src/kinds/index.ts';
import type { Level } from '../../src/kit/level.ts';

type Stage = Level & Required<Claims>;

const seed = 'loader';
const size = { width: 5, height: 5 };
const stack = (goal: string, ...rules: string[]) =>
  kinds.stack.generate({ seed, goal, rules, pieces: 3 });
const written = (rows: string, queue: string, fields = {}): Level => ({
  kind: 'stack',
  field: rows.split(' '),
  queue,
  hold: false,
  goal: { type: 'clear' },
  ...fields,
});

const levels: Record<string, Level> = {
  tents: kinds.tents.generate({ seed, size }),
  'tents-hard': kinds.tents.generate({ seed, size: { width: 10, height: 10 }, tier: 'hard' }),
  'tents-given': {
    kind: 'tents',
    grid: ['TRXXRX'],
    rowClues: [null],
    colClues: [1, 0, 0, null, 0, 0],
  },
  fit: kinds.fit.generate({ seed, size }),
  'fit-rotate': kinds.fit.generate({ seed, size, turning: 'rotate' }),
  'fit-flip': kinds.fit.generate({ seed, size, turning: 'flip' }),
  'fit-given': {
    kind: 'fit',
    rows: 3,
    cols: 3,
    outline: ['###', '###', '##.'],
    pieces: [
      { id: 'corner', shape: ['##', '#.'], home: [0, 0], given: true },
      { id: 'A', shape: ['.#', '##'], home: [0, 1] },
      { id: 'bar', shape: ['##'], home: [2, 0] },
    ],
  },
  clear: stack('clear'),
  lines: stack('lines', 'no-soft-drop'),
  dig: stack('dig', 'held'),
  combo: stack('combo', 'use-all'),
  // Spins take seconds to generate.
  tsd: written('X___X___XX X_XXXX_XXX', 'OLT', { goal: { type: 'spin', lines: 2 } }),
  tst: written('XXX_______ XX________ XX_XXXXX__ XX__XXXX_X XX_XXXXX_X', 'TJ', {
    hold: true,
    goal: { type: 'spin', lines: 3 },
  }),
  mini: written('________XX XXXX_____X XXXX____XX', 'JT', {
    goal: { type: 'spin', lines: 1, mini: true },
  }),
  'srs-only': written('XXXXX___XX XX_____XXX XX__XXXXXX XX__XXXXXX', 'ITO'),
  'srs-plus': stack('clear', 'srs+', 'half-turn'),
  'half-turn': written('XXXXX_XXXX XXX___XXXX XX____XXXX', 'JS', { rules: { halfTurn: true } }),
  'full-row': written('XXXXXXXXXX XXX___XXXX XXXX_XXXXX', 'OT', {
    hold: true,
    goal: { type: 'clear', lines: 3 },
  }),
  akari: kinds.akari.generate({ seed, size: { width: 10, height: 8 }, tier: 'hard' }),
  'akari-small': { kind: 'akari', grid: ['.2.', '.#.'] },
  starbattle: kinds.starbattle.generate({ seed, size: { width: 10, height: 10 }, stars: 2 }),
  'starbattle-small': { kind: 'starbattle', stars: 1, regions: ['AABB', 'CABB', 'CCDB', 'CDDD'] },
  nonogram: kinds.nonogram.generate({ seed, size: { width: 10, height: 8 } }),
  'nonogram-small': {
    kind: 'nonogram',
    rowClues: [[1, 1], [0], null],
    colClues: [[1, 1], [], [1]],
  },
};

const pool = sharedPool();
const pack = mkdtempSync(join(tmpdir(), 'levelproof-loader-'));
afterAll(() => rmSync(pack, { recursive: true, force: true }));

async function exportTo(folder: string, ids: string[], withWalk: boolean) {
  const content = {
    id: 'p',
    name: 'P',
    levels: ids.map((id) => ({ ...levels[id], id })),
    withWalk,
  };
  expect(await exportPack(content, folder, pool)).toMatchObject({ is: 'exported' });
}
beforeAll(() => exportTo(pack, Object.keys(levels), true));

const pathOf = (folder: string, name: string) => join(folder, 'public/stages', `${name}.json`);
const read = <T>(name: string): T => JSON.parse(readFileSync(pathOf(pack, name), 'utf8'));

function load(folder: string) {
  const python = process.platform === 'win32' ? 'python' : 'python3';
  const script = join(import.meta.dirname, 'check_pack.py');
  const run = spawnSync(python, ['-B', script, folder], { encoding: 'utf8' });
  if (run.error) throw new Error(`This test needs ${python}, 3.9 or later.`, { cause: run.error });
  return { status: run.status, out: run.stdout.trim(), faults: run.stderr.match(/.+/g) ?? [] };
}

test('the loader confirms every solution, walk and metric of every kind', () => {
  const all = Object.values(levels);
  expect(new Set(all.map(({ kind }) => kind))).toEqual(
    new Set(registry.kinds.map((it) => it.name)),
  );
  const out = `Solutions that win: ${all.length}. Walks that win: ${all.length}.`;
  expect(load(pack)).toEqual({ status: 0, out, faults: [] });
});

test('those stages obey the published schema', () => {
  const validate = new Ajv().compile(jsonSchemas()['stage.schema.json']);
  for (const id of Object.keys(levels)) {
    validate(read(id));
    expect(validate.errors, id).toBeNull();
  }
});

test('it reads a pack with no walks and other line ends, and refuses a changed file', async () => {
  const folder = scratchFolder();
  await exportTo(folder, ['tents', 'fit'], false);
  const path = pathOf(folder, 'tents');
  const text = readFileSync(path, 'utf8');
  writeFileSync(path, text.replaceAll('\n', '\r\n'));
  expect(load(folder)).toMatchObject({
    status: 0,
    out: 'Solutions that win: 2. Walks that win: 0.',
  });
  writeFileSync(path, `${text} `);
  const faults = ["Stage tents: the checksum is not the catalogue's"];
  expect(load(folder)).toMatchObject({ status: 1, faults });
});

type Plant = (stage: Stage) => object;
const shortWalk: Plant = ({ walk }) => ({ walk: walk.slice(0, 1) });
const firstStep =
  (change: object): Plant =>
  ({ walk: [first, ...rest] }) => ({ walk: [{ ...first, ...change }, ...rest] });

const plants: [id: string, plant: Plant | object, cause: string][] = [
  ['tents-given', { solution: ['TRGGRT'] }, 'solution: column 5 has 1 tents, not 0'],
  ['tents-given', { solution: ['TRGGRG'] }, 'solution: the tents and trees do not pair off'],
  ['tents-given', { solution: ['GRGTRG'] }, 'solution: (0, 0) cannot be G'],
  ['tents', shortWalk, 'walk: row'],
  ['tents', firstStep({ move: { marks: [{ cell: [9, 9], to: 'T' }], links: [] } }), 'walk: step 1'],
  ['tents', firstStep({ choices: 9 }), 'walk: step 1 has 1 choices, not 9'],
  ['fit-given', { solution: ['BBA', 'BAC', 'CA.'] }, 'solution: A cannot lie'],
  ['fit-given', { solution: ['AAB', 'ABB', 'CC.'] }, 'solution: it moves corner'],
  ['fit', shortWalk, 'walk: still in hand'],
  ['fit-given', firstStep({ move: { piece: 'A', at: [0, 0] } }), 'walk: step 1: A does not fit'],
  ['fit-given', firstStep({ move: { piece: 'A', at: [0, 1], turn: 1 } }), 'walk: step 1: turn 1'],
  ['full-row', { solution: 'sTVs' }, 'solution: the clear goal is not met'],
  ['full-row', { hold: false }, 'solution: placement 1 (T): the queue and hold do not offer'],
  ['half-turn', { rules: {} }, 'solution: placement 1 (J): the key f is not allowed'],
  ['srs-only', { rules: { kicks: 'srs+' } }, 'solution: the clear goal is not met'],
  [
    'srs-only',
    { rules: { softDrop: false } },
    'solution: placement 1 (I): the key v is not allowed',
  ],
  ['full-row', { useAll: true }, 'solution: a piece is left over'],
  ['full-row', firstStep({ move: { keys: 'hV' } }), 'walk: the clear goal is not met'],
  ['tsd', { goal: { type: 'spin', lines: 2, mini: true } }, 'solution: the spin goal is not met'],
  ['mini', { goal: { type: 'spin', lines: 1 } }, 'solution: the spin goal is not met'],
  ['akari-small', { solution: ['***', '...'] }, 'solution: (0, 1) cannot be *'],
  ['akari-small', { solution: ['*.*', '*..'] }, 'solution: the lamp at (0, 0) lights another'],
  ['akari-small', { solution: ['*..', '...'] }, 'solution: (0, 2) is dark'],
  ['akari-small', { solution: ['*..', '..*'] }, 'solution: the wall at (0, 1) has 1 lamps, not 2'],
  [
    'akari-small',
    firstStep({ move: { marks: [{ cell: [0, 1], to: '.' }] } }),
    'walk: step 1: (0, 1)',
  ],
  ['akari', firstStep({ rule: 'short-trial', choices: 1 }), 'walk: step 1 has 2 choices, not 1'],
  [
    'starbattle-small',
    { solution: ['*...', '.*..', '....', '....'] },
    'solution: the star at (0, 0)',
  ],
  ['starbattle-small', { regions: ['AAAA', 'CAAA', 'CCDB', 'CDDD'] }, 'solution: region A has 2'],
  ['starbattle', shortWalk, 'walk: row'],
  [
    'nonogram-small',
    { solution: ['*.*', '...', '...'] },
    'solution: column 0 has the runs [1], not',
  ],
  ['nonogram-small', { solution: ['*.*', '...'] }, 'solution: it is not the size of the board'],
  ['nonogram', shortWalk, 'walk: row'],
  ['dig', { solution: 7 }, 'solution: malformed'],
  [
    'fit',
    ({ metrics }) => ({ metrics: { ...metrics, decisionLoad: 99 } }),
    'metrics: decisionLoad',
  ],
];

test('it names the stage and the cause of each planted fault', () => {
  const folder = scratchFolder();
  cpSync(pack, folder, { recursive: true });
  const catalog = read<Catalog>('catalog');
  // Each gets a true checksum, so that only the rules can find it.
  catalog.stages = plants.map(([from, plant], index) => {
    const [stage, id] = [read<Stage>(from), `${from}-${index}`];
    const text = JSON.stringify({
      ...stage,
      ...(typeof plant === 'function' ? plant(stage) : plant),
      id,
    });
    writeFileSync(pathOf(folder, id), text);
    const sha256 = createHash('sha256').update(text).digest('hex');
    return { id, kind: stage.kind, title: id, file: `${id}.json`, sha256, rating: stage.rating };
  });
  writeFileSync(pathOf(folder, 'catalog'), JSON.stringify(catalog));
  const content = { stagesDir: '/stages', stageCount: plants.length };
  writeFileSync(join(folder, 'brand.json'), JSON.stringify({ id: 'p', name: 'P', content }));

  const faults = plants.map(([from, , cause], index) =>
    expect.stringContaining(`Stage ${from}-${index}: ${cause}`),
  );
  expect(load(folder)).toEqual({ status: 1, out: '', faults });
});
