import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { readInputs } from '../../host/read/inputs.ts';
import { sharedPool } from '../../host/test-support/fixtures.ts';
import { importLevels } from '../import/levels.ts';
import { importRuns } from '../runs/importing.ts';
import { everything, openCatalogue, put, scratchFolder } from '../test-support/levels.ts';
import { migrations } from './migrations.ts';

const { levels, draft, binned, pack, pinned, runs, preferences } = JSON.parse(
  readFileSync(new URL('../../../fixtures/content.json', import.meta.url), 'utf8'),
);
const pool = sharedPool();

function copyOf(name: string) {
  const path = join(scratchFolder(), name);
  cpSync(join(import.meta.dirname, '../../../fixtures', name), path, { recursive: true });
  return path;
}

// A version without its file fails here. `npm run fixtures` adds it.
test.each(migrations.map(({ version }) => version))(
  'catalogue version %i opens whole',
  (version) => {
    const path = copyOf(`catalogue-${version}.levelproof`);
    const userVersionAt = 60;
    expect(readFileSync(path).readUInt32BE(userVersionAt)).toBe(version);

    const catalogue = openCatalogue(path);
    const ids = catalogue.list(everything).levels.map(({ id }) => id);
    expect(catalogue.levels(ids)).toEqual(levels);
    for (const { id, title, tags } of levels) {
      for (const query of [title, ...tags]) {
        expect(catalogue.list({ ...everything, query }).levels).toMatchObject([
          { id, title, tags },
        ]);
      }
    }
    // A pack from before there was a choice keeps paying as it did.
    const economy = version === 4 ? { by: 'load', base: 6, rate: 0.3 } : undefined;
    expect(catalogue.packs()).toEqual([{ ...pack, pinned, economy }]);
    expect(catalogue.lastExport(pack.id)).toEqual(pack.levelIds);
    expect(catalogue.preferences()).toEqual(preferences);
    expect(catalogue.runs.whole(null)).toEqual(runs);
    expect(catalogue.runs.resume('glade')).toEqual(runs[0]);
    expect(catalogue.summaries(['glade', 'bold'])).toMatchObject([
      { playtest: 'approved' },
      { playtest: 'needs-work' },
    ]);
    const page = { offset: 0, limit: 10 };
    const levelsOf = (shelf) => shelf.levels.map(({ level }) => level);
    expect(levelsOf(catalogue.bin.list(page))).toEqual([binned]);
    expect(levelsOf(catalogue.history('glade', page))).toEqual([levels[0], draft]);

    catalogue.apply(put({ ...levels[0], title: 'Edited' }));
    expect(catalogue.summaries(['glade'])).toMatchObject([{ title: 'Edited', revision: 3 }]);
    const database = new Sqlite(path);
    const checks = ['integrity_check', 'foreign_key_check'].map((name) => database.pragma(name));
    database.close();
    expect(checks).toEqual([[{ integrity_check: 'ok' }], []]);
  },
);

test('a pack of format version 1 opens whole', async () => {
  const readings = await readInputs([copyOf('pack-1')], pool);
  const added = pack.levelIds.map((id) => levels.find((level) => level.id === id));
  const catalogue = openCatalogue();
  expect(await importLevels(readings, { catalogue, pool })).toMatchObject({
    failures: [],
    packs: [{ ...pack, economy: { by: 'load', base: 6, rate: 0.3 } }],
  });
  expect(catalogue.levels(pack.levelIds)).toMatchObject(added);
});

test('a runs file of format version 1 opens whole', () => {
  const catalogue = openCatalogue();
  catalogue.apply(put(...levels));
  expect(importRuns(catalogue, [copyOf('runs-1.levelruns')]).result.failures).toEqual([]);
  expect(catalogue.runs.whole(null)).toEqual(runs);
});
