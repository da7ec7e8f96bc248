import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { everything, openCatalogue, scratchFolder } from '../test-support/levels.ts';
import { baseline } from './baseline.ts';

/** A copy of the catalogue of version 4, after `script`. */
function released(script = '') {
  const path = join(scratchFolder(), 'old.levelproof');
  copyFileSync(new URL('../../../fixtures/catalogue-4.levelproof', import.meta.url), path);
  new Sqlite(path).exec(script).close();
  return path;
}

const having = (catalogue, status) => catalogue.ids({ ...everything, filter: { status } });

test('the baseline has the tables, indexes and triggers that were released', () => {
  const [fresh, old] = [new Sqlite(':memory:').exec(baseline), new Sqlite(released())].map(
    (database) => {
      const objects = database.prepare('SELECT type, name FROM sqlite_schema ORDER BY name').all();
      const shapes = objects.map(({ type, name }) => [
        name,
        type !== 'trigger' && database.pragma(`${type}_xinfo(${name})`),
      ]);
      database.close();
      return shapes;
    },
  );
  expect(fresh).toEqual(old);
});

test('the upgrade stops counting an approval that no solve bears out, and keeps its run', () => {
  const catalogue = openCatalogue(
    released(`UPDATE run_bodies SET json = json_set(json, '$.events', json('[]'))`),
  );
  expect([having(catalogue, 'approved'), having(catalogue, 'played')]).toEqual([[], ['glade']]);
  expect(catalogue.runs.list('glade')).toMatchObject([
    { outcome: 'unfinished', hasUnsolvedApproval: true },
  ]);
  expect(catalogue.runs.get('own')).toMatchObject({ outcome: 'solved', review: 'approved' });
});

test('the upgrade brings back an approval that only the editor had outdated', () => {
  const editor = `json('{"cluesFollow":false,"tents":[]}')`;
  const catalogue = openCatalogue(
    released(`UPDATE level_bodies SET json = json_set(json, '$.editor', ${editor}) WHERE level = 1;
              UPDATE levels SET puzzle_key = 'typed' WHERE id = 'glade'`),
  );
  expect(having(catalogue, 'approved')).toEqual(['glade']);
});

test('spoiled rows stop neither the upgrade nor the analysis of the others', () => {
  const catalogue = openCatalogue(
    released(`UPDATE level_bodies SET json = '{"kind' WHERE level = 1;
              UPDATE level_bodies SET json = '{"kind":"chess"}' WHERE level = 2;
              UPDATE run_bodies SET json = 'null' WHERE run = 1;
              UPDATE runs SET summary = '{'`),
  );
  expect(catalogue.ids(everything)).toEqual(['glade', 'path', 'sum', 'bold']);
  expect([having(catalogue, 'approved'), having(catalogue, 'needs-work')]).toEqual([[], ['bold']]);
  const skipped = [];
  while (skipped.length < 3) skipped.push(catalogue.nextUnanalysed(skipped).key);
  expect(catalogue.nextUnanalysed(skipped).level.id).toBe('bold');
});

test("the upgrade moves a studio's own field off a name that now has a meaning", () => {
  const catalogue = openCatalogue(
    released(`UPDATE level_bodies SET json = json_set(json, '$.ratedAs', 'PG') WHERE level = 1;
              UPDATE run_bodies SET json = json_set(json, '$.level.ratedAs', 'PG')`),
  );
  const [level] = catalogue.levels(['glade']);
  expect([level.own_ratedAs, level.ratedAs]).toEqual(['PG', undefined]);
  expect(having(catalogue, 'approved')).toEqual(['glade']);
});
