import { InputError } from '../../engine/errors.ts';
import { kindNamed, parseLevel } from '../../engine/registry.ts';
import type { Change, Pack, StoredLevel } from '../../ipc/catalogue.ts';
import { dropUnusedAnalysis } from './analyses.ts';
import type { Sql } from './database.ts';
import { keepRevision } from './history.ts';
import { contentKeyOf, puzzleKeyOf } from './puzzle-key.ts';
import { RunStore } from './run-store.ts';
import { indexLevel } from './search-index.ts';
import { currentEpoch } from './summaries.ts';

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
      markDeleted(sql, 'level', change.id);
      return indexLevel(sql, change.id);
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
  const key = puzzleKeyOf(level);
  const status = sql.value<string>(
    `SELECT status FROM levels WHERE puzzle_key = ? AND epoch = ${currentEpoch} LIMIT 1`,
    key,
  );
  const number = sql.value<number>(
    `INSERT INTO levels (id, kind, title, size, revision, puzzle_key, content_key, status, epoch,
                         edited_at, is_rename)
     VALUES (@id, @kind, @title, @size, 1, @key, @contentKey, @status,
             iif(@status IS NULL, 0, ${currentEpoch}), @at, @isRename)
     ON CONFLICT (id) DO UPDATE SET
       kind = @kind, title = @title, size = @size, revision = revision + 1,
       puzzle_key = @key, content_key = @contentKey, status = @status, epoch = excluded.epoch,
       edited_at = @at, is_rename = @isRename, deleted_at = NULL
     RETURNING number`,
    {
      id,
      kind,
      title,
      key,
      size: kindNamed(kind).sizeOf(level),
      contentKey: contentKeyOf(level),
      status: status ?? null,
      ...keepRevision(sql, level),
    },
  );
  sql.run('REPLACE INTO level_bodies (level, json) VALUES (?, ?)', number, JSON.stringify(level));

  sql.run('DELETE FROM level_tags WHERE level = ?', number);
  tags.forEach((tag, place) => {
    sql.run('INSERT INTO level_tags (level, place, tag) VALUES (?, ?, ?)', number, place, tag);
  });

  indexLevel(sql, id);
  if (oldKey !== undefined) dropUnusedAnalysis(sql, oldKey);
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
    if (added === 0 && !wasErased(sql, levelId)) throw notInCatalogue('level', levelId);
  });
}

/** The row stays, so putting it again brings it back to its place in every list. */
function markDeleted(sql: Sql, what: 'level' | 'pack', id: string): void {
  const text = `UPDATE ${what}s SET deleted_at = coalesce(deleted_at, ?) WHERE id = ?`;
  if (sql.run(text, new Date().toISOString(), id) > 0) return;
  if (what === 'pack' || !wasErased(sql, id)) throw notInCatalogue(what, id);
}

/** An undo step from before the bin was emptied may name such a level, and must still be saved. */
function wasErased(sql: Sql, id: string): boolean {
  return sql.value('SELECT 1 FROM erased_levels WHERE id = ?', id) !== undefined;
}
