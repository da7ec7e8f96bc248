import { InputError } from '../../engine/errors.ts';
import { kindNamed, parseLevel } from '../../engine/registry.ts';
import type { Change, Pack, StoredLevel } from '../../ipc/catalogue.ts';
import type { Sql } from './database.ts';
import { folded } from './listing.ts';
import { puzzleKeyOf } from './puzzle-key.ts';
import { RunStore } from './run-store.ts';

/** Writes one change inside the caller's transaction, or throws an `InputError`. */
export function writeChange(sql: Sql, change: Change): void {
  switch (change.type) {
    case 'putLevel':
      return putLevel(sql, { ...parseLevel(change.level), id: change.level.id });
    case 'putPack':
      return putPack(sql, change.pack);
    case 'putRun':
      return new RunStore(sql).putOwn(change.run);
    case 'deleteLevel':
      return markDeleted(sql, 'level', change.id);
    case 'deletePack':
      return markDeleted(sql, 'pack', change.id);
  }
}

export function notInCatalogue(what: 'level' | 'pack', id: string): InputError {
  return new InputError(`The catalogue has no ${what} with the id ${JSON.stringify(id)}.`);
}

function putLevel(sql: Sql, level: StoredLevel): void {
  const { id, kind, title = '', tags = [] } = level;
  const oldKey = sql.value<string>('SELECT puzzle_key FROM levels WHERE id = ?', id);
  const number = sql.value<number>(
    `INSERT INTO levels (id, kind, title, size, revision, puzzle_key, status)
     VALUES (@id, @kind, @title, @size, 1, @key,
             (SELECT status FROM analyses WHERE puzzle_key = @key))
     ON CONFLICT (id) DO UPDATE SET
       kind = @kind, title = @title, size = @size, revision = revision + 1,
       puzzle_key = @key, status = excluded.status, deleted_at = NULL
     RETURNING number`,
    { id, kind, title, size: kindNamed(kind).sizeOf(level), key: puzzleKeyOf(level) },
  );
  sql.run('REPLACE INTO level_bodies (level, json) VALUES (?, ?)', number, JSON.stringify(level));

  sql.run('DELETE FROM level_tags WHERE level = ?', number);
  tags.forEach((tag, place) => {
    sql.run('INSERT INTO level_tags (level, place, tag) VALUES (?, ?, ?)', number, place, tag);
  });

  const text = folded([title, ...tags].join(' '));
  if (text !== sql.value('SELECT text FROM level_search WHERE rowid = ?', number)) {
    sql.run('REPLACE INTO level_search (rowid, text) VALUES (CAST(? AS INT), ?)', number, text);
  }

  // Otherwise the file would grow by an analysis with every edit.
  sql.run(
    `DELETE FROM analyses WHERE puzzle_key = @key
     AND NOT EXISTS (SELECT 1 FROM levels WHERE puzzle_key = @key)`,
    { key: oldKey ?? null },
  );
}

function putPack(sql: Sql, { id, name, levelIds, pinned }: Pack): void {
  const pack = sql.value<number>(
    `INSERT INTO packs (id, name) VALUES (@id, @name)
     ON CONFLICT (id) DO UPDATE SET name = @name, deleted_at = NULL
     RETURNING number`,
    { id, name },
  );
  sql.run('DELETE FROM pack_levels WHERE pack = ?', pack);
  const pins = new Set(pinned);
  const seen = new Set<string>();
  levelIds.forEach((levelId, place) => {
    if (seen.has(levelId)) {
      throw new InputError(`The pack "${name}" lists the level "${levelId}" more than once.`);
    }
    seen.add(levelId);
    const added = sql.run(
      `INSERT INTO pack_levels (pack, place, is_pinned, level)
       SELECT ?, ?, ?, number FROM levels WHERE id = ? AND deleted_at IS NULL`,
      pack,
      place,
      Number(pins.has(levelId)),
      levelId,
    );
    if (added === 0) throw notInCatalogue('level', levelId);
  });
}

/** The row stays, so putting it again brings it back to its place in every list. */
function markDeleted(sql: Sql, what: 'level' | 'pack', id: string): void {
  const text = `UPDATE ${what}s SET deleted_at = coalesce(deleted_at, ?) WHERE id = ?`;
  if (sql.run(text, new Date().toISOString(), id) === 0) throw notInCatalogue(what, id);
}
