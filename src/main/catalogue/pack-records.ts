/** What the app remembers of a pack outside it: each place where it lies, its releases, and its source. */
import type { Release } from '../../core/pack/diff.ts';
import type { PackRecord } from '../../core/pack/edition.ts';
import type { BaseChanges, BaseEntry } from '../../core/source/entries.ts';
import type { ReleaseHeading } from '../../ipc/packs.ts';
import type { Sql } from './database.ts';

const ofPack = 'pack = (SELECT number FROM packs WHERE id = ?)';

export class PackRecords {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  at(packId: string, place: string): PackRecord | undefined {
    return this.#sql.json(
      `SELECT record FROM pack_folders WHERE ${ofPack} AND place = ?`,
      packId,
      place,
    );
  }

  /** A place with no record is most likely the latest one, moved or cloned. */
  bestFor(packId: string, place: string): PackRecord | undefined {
    const text = `SELECT record FROM pack_folders WHERE ${ofPack} ORDER BY rowid DESC LIMIT 1`;
    return this.at(packId, place) ?? this.#sql.json(text, packId);
  }

  /** Whether any pack was last exported or imported with a stage of this id. */
  hasShipped(id: string): boolean {
    const text = `SELECT 1 FROM pack_folders, json_each(record, '$.stages') WHERE value ->> 0 = ? LIMIT 1`;
    return this.#sql.value(text, id) !== undefined;
  }

  /** Newest first. */
  releases(packId: string): ReleaseHeading[] {
    return this.#sql.rows(
      `SELECT number, name, at FROM pack_releases WHERE ${ofPack} ORDER BY number DESC`,
      packId,
    );
  }

  release(number: number): Release | undefined {
    return this.#sql.json('SELECT content FROM pack_releases WHERE number = ?', number);
  }

  addRelease(packId: string, name: string, release: Release): void {
    const text =
      'INSERT INTO pack_releases (pack, name, at, content) SELECT number, ?, ?, ? FROM packs WHERE id = ?';
    this.#sql.run(text, name, new Date().toISOString(), JSON.stringify(release), packId);
  }

  sourceBase(packId: string): [string, BaseEntry][] {
    return this.#sql
      .rows<{ key: string; entry: string }>(
        'SELECT key, entry FROM source_entries WHERE pack_id = ?',
        packId,
      )
      .map(({ key, entry }) => [key, JSON.parse(entry) as BaseEntry]);
  }

  putSourceBase(packId: string, changes: BaseChanges): void {
    for (const [key, entry] of changes) {
      if (entry)
        this.#sql.run(
          'REPLACE INTO source_entries VALUES (?, ?, ?)',
          packId,
          key,
          JSON.stringify(entry),
        );
      else this.#sql.run('DELETE FROM source_entries WHERE pack_id = ? AND key = ?', packId, key);
    }
  }

  put(packId: string, place: string, record: PackRecord | null): void {
    if (record) {
      const text = `REPLACE INTO pack_folders (pack, place, record)
                    SELECT number, ?, ? FROM packs WHERE id = ?`;
      this.#sql.run(text, place, JSON.stringify(record), packId);
    } else this.#sql.run(`DELETE FROM pack_folders WHERE ${ofPack} AND place = ?`, packId, place);
  }
}
