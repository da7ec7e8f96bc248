import type { Pack } from '../../ipc/catalogue.ts';
import type { Shelf } from '../../ipc/library.ts';
import type { Sql } from './database.ts';
import { shelfOf, type Page } from './history.ts';
import { packsRestoring } from './pack-rows.ts';

const binned = 'FROM levels INDEXED BY levels_binned WHERE deleted_at IS NOT NULL';

/** The levels that have been deleted, and can still be put again. */
export class Bin {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  count(): number {
    return this.#sql.value<number>(`SELECT count(*) ${binned}`) ?? 0;
  }

  /** The most recently deleted first. */
  list({ offset, limit }: Page): Shelf {
    const text = `SELECT revision, deleted_at AS at,
                         (SELECT json FROM level_bodies WHERE level = number) AS json
                  ${binned} ORDER BY deleted_at DESC, number DESC LIMIT ? OFFSET ?`;
    return shelfOf(this.count(), this.#sql.rows(text, limit, offset));
  }

  /** The packs to put with a level that is restored. */
  packsWith(levelId: string): Pack[] {
    return packsRestoring(this.#sql, levelId);
  }

  /** Erases up to `limit` of the levels that were deleted by the ISO time `until`. Gives how many. */
  eraseOldest(until: string, limit: number): number {
    const sql = this.#sql;
    const ids = sql.column<string>(
      `SELECT id ${binned} AND deleted_at <= ? ORDER BY deleted_at LIMIT ?`,
      until,
      limit,
    );
    sql.transaction(() => {
      for (const id of ids) {
        sql.run('DELETE FROM runs WHERE level_id = ?', id);
        sql.run('DELETE FROM levels WHERE id = ?', id);
        sql.run('INSERT OR IGNORE INTO erased_levels (id) VALUES (?)', id);
      }
    });
    return ids.length;
  }

  /** The ISO time of the last deletion. */
  latest(): string | undefined {
    return this.#sql.value(`SELECT deleted_at ${binned} ORDER BY deleted_at DESC LIMIT 1`);
  }
}
