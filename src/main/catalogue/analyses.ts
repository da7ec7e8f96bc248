/**
 * The statuses of levels. Each carries the epoch in which it was worked out and counts in no
 * other, so a new version of the analysis retires them all by changing one number.
 */
import { failedStatus, statusOf, type LevelStatus, type StoredLevel } from '../../ipc/catalogue.ts';
import { registry } from '../../kinds/index.ts';
import type { Analysis } from '../../kit/analysis.ts';
import type { Sql } from './database.ts';
import { indexLevel } from './search-index.ts';
import { currentEpoch, epochOf, failedEpoch } from './summaries.ts';

/** A level whose analysis failed still takes a real status. */
const isWaiting = `deleted_at IS NULL AND epoch < ${currentEpoch}`;

/** Some listed level with this key that has no status. */
export function levelAwaiting(sql: Sql, key: string): StoredLevel | undefined {
  const text = `SELECT json
                FROM levels INDEXED BY levels_by_analysis CROSS JOIN level_bodies ON level = number
                WHERE analysis_key = ? AND ${isWaiting} LIMIT 1`;
  return sql.json(text, key);
}

/** An analysis, or why there is none. */
export type Outcome = Analysis | { failure: string };

/** Gives the ids of the levels that gained a status. */
export function writeStatus(sql: Sql, key: string, outcome: Outcome): string[] {
  if ('failure' in outcome) return setStatus(sql, key, failedStatus(outcome.failure), failedEpoch);
  const level = levelAwaiting(sql, key);
  if (!level) return [];
  const techniques = registry.kindNamed(level.kind).techniquesOf(outcome, level);
  return setStatus(sql, key, statusOf(outcome, techniques), epochOf(sql));
}

function setStatus(sql: Sql, key: string, status: LevelStatus, epoch: number): string[] {
  const ids = sql.column<string>(
    `UPDATE levels INDEXED BY levels_by_analysis SET status = ?, epoch = ?
     WHERE analysis_key = ? AND ${isWaiting} RETURNING id`,
    JSON.stringify(status),
    epoch,
    key,
  );
  for (const id of ids) indexLevel(sql, id);
  return ids;
}

/** Makes the levels whose analysis failed wait for another. */
export function forgetFailures(sql: Sql): void {
  const ids = sql.column<string>(
    `SELECT id FROM levels INDEXED BY levels_waiting
     WHERE deleted_at IS NULL AND epoch = ${failedEpoch}`,
  );
  if (ids.length === 0) return;
  sql.transaction(() => {
    for (const id of ids) {
      sql.run('UPDATE levels SET status = NULL, epoch = 0 WHERE id = ?', id);
      indexLevel(sql, id);
    }
  });
}

/** Levels that have never had a status come first, and among equals the oldest. */
export function nextWaiting(
  sql: Sql,
  skippedKeys: readonly string[],
): { key: string; level: StoredLevel } | undefined {
  const [row] = sql.rows<{ key: string; json: string }>(
    // A spoiled body fails its analysis, and does not hold up the others.
    `SELECT analysis_key AS key, iif(json_valid(json), json, '{}') AS json
     FROM levels INDEXED BY levels_waiting CROSS JOIN level_bodies ON level = number
     WHERE ${isWaiting} AND epoch > ${failedEpoch}
       AND analysis_key NOT IN (SELECT value FROM json_each(?))
     ORDER BY epoch, number LIMIT 1`,
    JSON.stringify(skippedKeys),
  );
  return row && { key: row.key, level: JSON.parse(row.json) as StoredLevel };
}
