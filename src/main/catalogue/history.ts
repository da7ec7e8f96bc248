/** The earlier revisions of each level, compressed. The present one is in `level_bodies` alone. */
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { StoredLevel } from '../../ipc/catalogue.ts';
import type { Shelf } from '../../ipc/library.ts';
import type { Sql } from './database.ts';

export interface Page {
  offset: number;
  limit: number;
}

interface Present {
  number: number;
  revision: number;
  at: string;
  isRename: number;
  json: string;
}

/** Changes of the title alone that follow each other within this time are one revision. */
const renameMilliseconds = 5000;

function presentOf(sql: Sql, id: string): Present | undefined {
  return sql.rows<Present>(
    `SELECT number, revision, edited_at AS at, is_rename AS isRename, json
     FROM levels JOIN level_bodies ON level = number WHERE id = ?`,
    id,
  )[0];
}

/** Keeps the revision that `next` is about to replace, and says how to mark `next`. */
export function keepRevision(sql: Sql, next: StoredLevel): Pick<Present, 'at' | 'isRename'> {
  const now = new Date().toISOString();
  const present = presentOf(sql, next.id);
  if (!present) return { at: now, isRename: 0 };
  const { number, revision, at, json } = present;
  if (json === JSON.stringify(next)) return { at, isRename: present.isRename };

  const untitled = (level: StoredLevel): string => JSON.stringify({ ...level, title: undefined });
  const isRename = untitled(JSON.parse(json) as StoredLevel) === untitled(next);
  const isTyping = isRename && present.isRename && Date.now() - Date.parse(at) < renameMilliseconds;
  if (!isTyping) {
    const text = 'INSERT INTO level_revisions (level, revision, at, body) VALUES (?, ?, ?, ?)';
    sql.run(text, number, revision, at, deflateRawSync(json));
  }
  return { at: now, isRename: Number(isRename) };
}

/** Newest first, beginning with the level as it is. */
export function revisionsOf(sql: Sql, id: string, { offset, limit }: Page): Shelf {
  const present = presentOf(sql, id);
  if (!present) return { total: 0, levels: [] };
  const first = offset === 0 ? [present] : [];
  const earlier = sql
    .rows<{ revision: number; at: string; body: Buffer }>(
      `SELECT revision, at, body FROM level_revisions WHERE level = ?
       ORDER BY revision DESC LIMIT ? OFFSET ?`,
      present.number,
      limit - first.length,
      Math.max(0, offset - 1),
    )
    .map(({ body, ...row }) => ({ ...row, json: inflateRawSync(body).toString() }));
  const count = 'SELECT count(*) + 1 FROM level_revisions WHERE level = ?';
  return shelfOf(sql.value<number>(count, present.number) ?? 1, [...first, ...earlier]);
}

export function shelfOf(total: number, rows: Pick<Present, 'revision' | 'at' | 'json'>[]): Shelf {
  const levels = rows.map(({ revision, at, json }) => ({
    level: JSON.parse(json) as StoredLevel,
    revision,
    at,
  }));
  return { total, levels };
}
