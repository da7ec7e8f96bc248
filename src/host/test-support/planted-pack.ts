/** A good game with a stage of each kind, and the faults to plant in it. */
import * as fs from 'node:fs';
import { join } from 'node:path';
import type { SuiteName } from '../../core/pack/problem.ts';
import { shellFilesOf } from '../../core/pack/shell.ts';
import { kinds } from '../../kinds/index.ts';
import { sha256 } from '../files.ts';
import { exportPack } from '../pack/export-pack.ts';
import type { WorkerPool } from '../workers/pool.ts';
import { ambiguous, scratchFolder } from './fixtures.ts';

const size = { width: 6, height: 6 };
const levels = [
  { ...kinds.tents.generate({ size, seed: 'planted' }), id: 'tents' },
  { ...kinds.fit.generate({ size, seed: 'planted' }), id: 'fit' },
  {
    ...kinds.stack.generate({ pieces: 3, seed: 'planted' }),
    id: 'stack',
    ratedAs: { overall: 6.5, playtest: { sampleCount: 5, confidence: 0.7, low: 5, high: 8 } },
  },
];

function open(folder: string) {
  const path = (name: string) => join(folder, 'public/stages', name);
  const read = (name: string) => JSON.parse(fs.readFileSync(path(`${name}.json`), 'utf8'));
  const [brand, catalog] = ['../../brand', 'catalog'].map(read);
  const stages = Object.fromEntries(levels.map(({ id }) => [id, read(id)]));
  const entries = Object.fromEntries(levels.map(({ id }, at) => [id, catalog.stages[at]]));
  const src = (name: string) => join(folder, 'src', name);
  return { path, src, brand, catalog, stages, entries };
}
type Pack = ReturnType<typeof open>;

export interface Planting {
  /** Changes the content. Checksums are made right after it, so they cannot be what catches it. */
  edit?(pack: Pack): unknown;
  onDisk?(pack: Pack): unknown;
}

export async function plantedGame(
  pool: WorkerPool,
  planting: Planting = {},
  folder = scratchFolder(),
) {
  await exportPack({ id: 'woods', name: 'Woods', levels }, folder, pool);
  const pack = open(folder);
  const write = (name: string, content: unknown) =>
    fs.writeFileSync(pack.path(`${name}.json`), JSON.stringify(content));
  planting.edit?.(pack);
  for (const { id } of levels) {
    pack.entries[id].sha256 = sha256(JSON.stringify(pack.stages[id]));
    write(id, pack.stages[id]);
  }
  write('catalog', pack.catalog);
  write('../../brand', pack.brand);
  fs.mkdirSync(pack.src(''));
  fs.writeFileSync(pack.src('brand.js'), shellFilesOf(pack.brand)['src/brand.js']);
  fs.writeFileSync(pack.src('main.jsx'), 'export {};\n');
  planting.onDisk?.(pack);
  return folder;
}

function linkOutside(path: string) {
  const outside = join(scratchFolder(), 'moved');
  fs.renameSync(path, outside);
  fs.symlinkSync(outside, path);
}

export interface Fault extends Planting {
  name: string;
  suite: SuiteName;
  stage: string | null;
  claim: string;
  /** Whether it may break other claims as well. */
  spreads?: boolean;
}

const fault = (
  name: string,
  suite: SuiteName,
  stage: string | null,
  claim: string,
  rest: Planting & Pick<Fault, 'spreads'>,
): Fault => ({ name, suite, stage, claim, ...rest });

const metrics = ['forcedShare', 'averageChoices', 'hardestStep', 'decisionLoad'];

const stageFaults = levels.flatMap(({ id }) => {
  const walk = (name: string, claim: string, edit: (stage: Pack['stages'][string]) => unknown) =>
    fault(`${name} in ${id}`, 'walk', id, claim, { edit: ({ stages }) => edit(stages[id]) });
  const listed = (
    field: string,
    claim: string,
    edit: (entry: Pack['entries'][string]) => unknown,
  ) =>
    fault(`another ${field} listed for ${id}`, 'declaration', id, claim, {
      edit: ({ entries }) => edit(entries[id]),
    });
  return [
    walk('no solution', 'solution', (stage) => delete stage.solution),
    walk('no metrics', 'metrics', (stage) => delete stage.metrics),
    ...metrics.map((metric) =>
      walk(`${metric} 1e-8 off`, `metrics.${metric}`, (stage) => (stage.metrics[metric] += 1e-8)),
    ),
    walk(
      'hardestStep 1e-11 off',
      'metrics.hardestStep',
      (stage) => (stage.metrics.hardestStep += 1e-11),
    ),
    walk('a false rating', 'rating.overall', (stage) => (stage.rating.overall += 0.1)),
    walk('a false reward', 'reward', (stage) => stage.reward++),
    listed('rating', 'catalog.rating.tier', (entry) => (entry.rating.tier = 'legendary')),
    listed('title', 'catalog.title', (entry) => (entry.title = 'Other')),
    listed('kind', 'catalog.kind', (entry) => (entry.kind = 'other')),
  ];
});

type Piece = { home: number[]; seat?: number[] };
const opening = (name: string, claim: string, edit: (pieces: Piece[]) => unknown) =>
  fault(name, 'opening', 'fit', claim, {
    edit: ({ stages }) => edit(stages.fit.pieces),
    spreads: true,
  });

const brandEdit = (claim: string, from: string, to: string) =>
  fault(`${to} in the game's brand`, 'declaration', null, claim, {
    onDisk: ({ src }) =>
      fs.writeFileSync(src('brand.js'), fs.readFileSync(src('brand.js'), 'utf8').replace(from, to)),
  });

export const faults: Fault[] = [
  ...stageFaults,
  fault('a missing tent', 'walk', 'tents', 'solution', {
    edit: ({ stages: { tents } }) =>
      (tents.solution = tents.solution.join().replace('T', 'G').split(',')),
  }),
  fault('a Fit solution that lacks a row', 'walk', 'fit', 'solution', {
    edit: ({ stages }) => stages.fit.solution.pop(),
  }),
  fault('a Stack solution cut short', 'walk', 'stack', 'solution', {
    edit: ({ stages: { stack } }) => (stack.solution = stack.solution.slice(0, 1)),
  }),
  fault('Tents with two solutions', 'walk', 'tents', 'level', {
    edit: ({ stages }) => Object.assign(stages.tents, ambiguous, { solution: ['TRG'] }),
    spreads: true,
  }),
  fault('a level that is not valid', 'walk', 'tents', 'level', {
    edit: ({ stages }) => (stages.tents.grid = 7),
  }),
  fault('a rating that is not the chosen one', 'walk', 'stack', 'rating.overall', {
    edit: ({ stages }) => (stages.stack.rating.overall = 7),
  }),
  fault('an estimate that is not the model’s', 'walk', 'stack', 'rating.estimate', {
    edit: ({ stages }) => stages.stack.rating.estimate++,
  }),
  fault('a rating that its runs do not bear out', 'walk', 'stack', 'ratedAs', {
    edit: ({ stages }) => (stages.stack.ratedAs.playtest.high = 6),
  }),
  fault('a price that the stage does not pay', 'walk', 'fit', 'reward', {
    edit: ({ catalog }) => (catalog.economy.prices = [['fit', 999]]),
  }),
  fault('another model', 'walk', null, 'modelVersion', {
    edit: ({ catalog, stages }) => [(catalog.modelVersion = 'older'), stages.fit.rating.overall++],
  }),

  opening('pieces that overlap', 'piece-overlap', (pieces) =>
    pieces.forEach((it) => (it.seat = [30, 30])),
  ),
  opening('a piece on the board', 'board-overlap', ([piece]) => (piece.seat = [0, 0])),
  opening(
    'a piece close to the board',
    'clearance',
    ([piece]) => (piece.seat = [size.height + 0.1, 0]),
  ),
  opening('a shared origin', 'shared-origin', (pieces) =>
    pieces.forEach((it) => (it.seat = it.home.map((at) => at + 30))),
  ),
  opening('missing seats', 'no-seat', (pieces) => pieces.forEach((it) => delete it.seat)),

  fault('a wrong stageCount', 'declaration', null, 'stageCount', {
    edit: ({ brand }) => brand.content.stageCount++,
  }),
  fault('another id in the stage', 'declaration', 'fit', 'catalog.id', {
    edit: ({ stages }) => (stages.fit.id = 'z'),
  }),
  fault('a newer format', 'declaration', null, 'files', {
    edit: ({ catalog }) => (catalog.formatVersion = 2),
  }),
  fault('a repeated stage', 'declaration', 'fit', 'id', {
    edit: ({ catalog, entries, brand }) =>
      (brand.content.stageCount = catalog.stages.push(entries.fit)),
    spreads: true,
  }),
  fault('a missing stage', 'declaration', 'fit', 'file', {
    onDisk: ({ path }) => fs.rmSync(path('fit.json')),
  }),
  fault('a stray stage', 'declaration', null, 'files', {
    onDisk: ({ path }) => fs.copyFileSync(path('fit.json'), path('old.json')),
  }),
  fault('a bad checksum', 'declaration', 'fit', 'sha256', {
    onDisk: ({ path }) => fs.appendFileSync(path('fit.json'), ' '),
  }),
  fault('a broken catalogue', 'declaration', null, 'files', {
    onDisk: ({ path }) => fs.writeFileSync(path('catalog.json'), '{'),
  }),
  fault('a stages folder reached by ..', 'declaration', null, 'files', {
    edit: ({ brand }) => (brand.content.stagesDir = '/../public/stages'),
  }),
  fault('a path with ..', 'declaration', 'fit', 'file', {
    edit: ({ entries }) => (entries.fit.file = '../stages/fit.json'),
    spreads: true,
  }),
  fault('an absolute path', 'declaration', 'fit', 'file', {
    edit: ({ entries, path }) => (entries.fit.file = path('fit.json')),
    spreads: true,
  }),
  fault('a link out of the pack', 'declaration', 'fit', 'file', {
    onDisk: ({ path }) => linkOutside(path('fit.json')),
  }),

  fault('a field that is not declared', 'declaration', 'fit', 'shippedFields', {
    edit: ({ stages }) => (stages.fit.internalNote = 'x'),
  }),
  brandEdit('src/brand.js id', '"woods"', '"other"'),
  brandEdit('src/brand.js content.stageCount', ': 3', ': 4'),
  brandEdit('src/brand.js', '};', '};\nbrand.id = "other";'),

  fault('an extra source', 'shell', null, 'src/cheat.js', {
    onDisk: ({ src }) => fs.writeFileSync(src('cheat.js'), ''),
  }),
  fault('an extra folder', 'shell', null, 'src/parts', {
    onDisk: ({ src }) => fs.mkdirSync(src('parts')),
  }),
  fault('a missing source', 'shell', null, 'src/main.jsx', {
    onDisk: ({ src }) => fs.rmSync(src('main.jsx')),
  }),
  fault('a source outside the game', 'shell', null, 'src/brand.js', {
    onDisk: ({ src }) => linkOutside(src('brand.js')),
  }),
];
