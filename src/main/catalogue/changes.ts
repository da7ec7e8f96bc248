import { withLevelRenamed } from '../../core/pack/settings.ts';
import { ratedAsOf } from '../../core/rated-as.ts';
import type { Change, StoredLevel } from '../../ipc/catalogue.ts';
import { registry } from '../../kinds/index.ts';
import { InputError } from '../../kit/errors.ts';
import type { Sql } from './database.ts';
import { keepRevision } from './history.ts';
import { puzzleKeyOf, analysisKeyOf } from './keys.ts';
import { PackRecords } from './pack-records.ts';
import { forgetPlaces, notInCatalogue, readPack, wasErased, writePack } from './pack-rows.ts';
import { RunStore } from './run-store.ts';
import { indexLevel, unindexLevels } from './search-index.ts';
import { currentEpoch } from './summaries.ts';

/** Writes a commit's changes inside the caller's transaction, or throws an `InputError`. */
export function writeChanges(sql: Sql, changes: readonly Change[]): void {
  const leaving = new Set<string>();
  for (const change of changes) {
    if (change.type === 'deleteLevel') leaving.add(change.id);
    if (change.type === 'binLevels') for (const id of change.ids) leaving.add(id);
    if (change.type === 'putLevel') leaving.delete(change.level.id);
  }
  const packIds = changes.flatMap((change) => (change.type === 'putPack' ? change.pack.id : []));
  for (const change of changes) {
    if (change.type === 'putLevel') forgetPlaces(sql, [change.level.id], packIds);
    if (change.type === 'restoreLevels') forgetPlaces(sql, change.ids, packIds);
    if (change.type === 'putPack') writePack(sql, change.pack, leaving);
    else writeChange(sql, change);
  }
}

function writeChange(sql: Sql, change: Exclude<Change, { type: 'putPack' }>): void {
  switch (change.type) {
    case 'putLevel':
      return putLevel(sql, { ...registry.parseLevel(change.level), id: change.level.id });
    case 'putRun':
      return new RunStore(sql).putOwn(change.run);
    case 'putRecord':
      return new PackRecords(sql).put(change.packId, change.place, change.record);
    case 'putBase':
      return new PackRecords(sql).putSourceBase(change.packId, change.base);
    case 'renameLevel':
      return renameLevel(sql, change.from, change.to);
    case 'deleteLevel':
      markDeleted(sql, 'level', change.id);
      return indexLevel(sql, change.id);
    case 'binLevels':
      return binLevels(sql, change.ids);
    case 'restoreLevels':
      return restoreLevels(sql, change.ids);
    case 'deletePack':
      return markDeleted(sql, 'pack', change.id);
  }
}

function putLevel(sql: Sql, level: StoredLevel): void {
  const { id, kind, title = '', tags = [] } = level;
  const key = analysisKeyOf(level);
  const ratedAs = ratedAsOf(registry, level);
  const status = sql.value<string>(
    `SELECT status FROM levels WHERE analysis_key = ? AND epoch = ${currentEpoch} LIMIT 1`,
    key,
  );
  const number = sql.value<number>(
    `INSERT INTO levels (id, kind, title, size, revision, analysis_key, puzzle_key, status, epoch,
                         edited_at, is_rename, rated_as)
     VALUES (@id, @kind, @title, @size, 1, @key, @puzzleKey, @status,
             iif(@status IS NULL, 0, ${currentEpoch}), @at, @isRename, @ratedAs)
     ON CONFLICT (id) DO UPDATE SET
       kind = @kind, title = @title, size = @size, revision = revision + 1,
       analysis_key = @key, puzzle_key = @puzzleKey, status = @status, epoch = excluded.epoch,
       edited_at = @at, is_rename = @isRename, rated_as = @ratedAs, deleted_at = NULL
     RETURNING number`,
    {
      id,
      kind,
      title,
      key,
      size: registry.kindNamed(kind).sizeOf(level),
      puzzleKey: puzzleKeyOf(level),
      status: status ?? null,
      ratedAs: ratedAs ? JSON.stringify(ratedAs) : null,
      ...keepRevision(sql, level),
    },
  );
  sql.run('REPLACE INTO level_bodies (level, json) VALUES (?, ?)', number, JSON.stringify(level));

  sql.run('DELETE FROM level_tags WHERE level = ?', number);
  tags.forEach((tag, place) => {
    sql.run('INSERT INTO level_tags (level, place, tag) VALUES (?, ?, ?)', number, place, tag);
  });

  indexLevel(sql, id);
}

function renameLevel(sql: Sql, from: string, to: string): void {
  if (sql.value('SELECT 1 FROM levels WHERE id = ?', to)) {
    throw new InputError(`Another level has the id "${to}", perhaps in the bin.`);
  }
  const ids = { from, to };
  const number = sql.value(
    'UPDATE levels SET id = @to, revision = revision + 1 WHERE id = @from RETURNING number',
    ids,
  );
  if (number === undefined) throw notInCatalogue('level', from);
  sql.run("UPDATE level_bodies SET json = json_set(json, '$.id', ?) WHERE level = ?", to, number);
  sql.run(
    `UPDATE run_bodies SET json = json_set(json, '$.level.id', @to)
     WHERE run IN (SELECT number FROM runs WHERE level_id = @from)`,
    ids,
  );
  sql.run('UPDATE runs SET level_id = @to WHERE level_id = @from', ids);
  indexLevel(sql, to);
  const text = `SELECT packs.id FROM packs JOIN pack_levels ON pack = packs.number
                WHERE level = ? AND deleted_at IS NULL`;
  for (const id of sql.column<string>(text, number)) {
    writePack(sql, withLevelRenamed(readPack(sql, id), from, to), new Set());
  }
}

/** The row stays, so putting it again brings it back to its place among the others. */
function markDeleted(sql: Sql, what: 'level' | 'pack', id: string): void {
  const text = `UPDATE ${what}s SET deleted_at = coalesce(deleted_at, ?) WHERE id = ?`;
  if (sql.run(text, new Date().toISOString(), id) > 0) return;
  if (what === 'pack' || !wasErased(sql, id)) throw notInCatalogue(what, id);
}

const amongIds = 'id IN (SELECT value FROM json_each(?))';

function binLevels(sql: Sql, ids: readonly string[]): void {
  const text = `UPDATE levels SET deleted_at = coalesce(deleted_at, ?) WHERE ${amongIds}`;
  sql.run(text, new Date().toISOString(), JSON.stringify(ids));
  unindexLevels(sql, ids);
}

/** A level that has been erased stays so. */
function restoreLevels(sql: Sql, ids: readonly string[]): void {
  sql.run(`UPDATE levels SET deleted_at = NULL WHERE ${amongIds}`, JSON.stringify(ids));
  for (const id of ids) indexLevel(sql, id);
}
