/** What it costs an edit that the file is whole after every commit, beside a write-ahead log. */
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { copyDatabase } from '../../src/main/catalogue/backups-copy.ts';
import { Backups } from '../../src/main/catalogue/backups.ts';
import { Catalogue } from '../../src/main/catalogue/catalogue.ts';
import { openDatabase, Sql } from '../../src/main/catalogue/database.ts';
import { openFile } from '../../src/main/files/open-file.ts';
import { quantile, type Row, type Suite } from '../suite.ts';
import { catalogueOf } from './catalogues.ts';

const edits = 200;

function withLog(path: string): Catalogue {
  const database = openDatabase(path);
  database.pragma('journal_mode = WAL');
  database.pragma('synchronous = FULL');
  return new Catalogue(path, 'bench', new Sql(database));
}

function timeOfEdit(catalogue: Catalogue, number: number): number {
  const [level] = catalogue.levels([`level-${number % 100}`]);
  const start = performance.now();
  catalogue.apply([{ type: 'putLevel', level: { ...level, title: `Edit ${number}` } }]);
  return performance.now() - start;
}

async function rowsAt(count: number, workingFolder: string): Promise<Row[]> {
  const [path, peerPath] = ['ours', 'peer'].map((name) => join(workingFolder, `${name}-${count}`));
  for (const copy of [path, peerPath]) copyFileSync(catalogueOf(count), copy);
  const backups = new Backups(workingFolder, path, copyDatabase);
  const opened = await openFile(path, {
    backups,
    workingFolder,
    analysisVersion: 'bench',
    mayCreate: false,
  });
  const both = [opened.catalogue, withLog(peerPath)];
  // In turns, so that both meet the same disk.
  const times = Array.from({ length: edits }, (_, number) =>
    both.map((each) => timeOfEdit(each, number)),
  );
  for (const catalogue of both) catalogue.close();
  opened.release();
  return Object.entries({ median: 0.5, '95th percentile': 0.95 }).map(([name, share]) => {
    const [ours, time] = both.map((_, at) =>
      quantile(
        times.map((pair) => pair[at]),
        share,
      ),
    );
    const work = `Commit an edit among ${count.toLocaleString('en-US')} levels, ${name} of wall time`;
    return { work, ours, peer: { name: 'WAL', time } };
  });
}

export const commitCost: Suite = {
  name: 'catalogue-commit',
  async *run() {
    const folder = mkdtempSync(join(tmpdir(), 'levelproof-'));
    try {
      for (const count of [100, 10_000]) yield* await rowsAt(count, folder);
    } finally {
      rmSync(folder, { recursive: true });
    }
  },
};
