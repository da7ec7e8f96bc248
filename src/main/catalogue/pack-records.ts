/** What the app last wrote or read in each place where a pack lies. */
import type { PackRecord } from '../../core/pack/edition.ts';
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

  put(packId: string, place: string, record: PackRecord | null): void {
    if (record) {
      const text = `REPLACE INTO pack_folders (pack, place, record)
                    SELECT number, ?, ? FROM packs WHERE id = ?`;
      this.#sql.run(text, place, JSON.stringify(record), packId);
    } else this.#sql.run(`DELETE FROM pack_folders WHERE ${ofPack} AND place = ?`, packId, place);
  }
}
