import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { withTakenNamesFreed } from '../../core/taken-names.ts';
import type { Sql } from './database.ts';

/** Moves a studio's own fields off the names that now have a meaning, wherever a level is stored. */
export function freeTakenNames(sql: Sql): void {
  const inLevel = (json: string): string => JSON.stringify(withTakenNamesFreed(JSON.parse(json)));
  function inRun(json: string): string {
    const run = JSON.parse(json) as { level: unknown };
    return JSON.stringify({ ...run, level: withTakenNamesFreed(run.level) });
  }
  rewrite(sql, 'level_bodies', 'json', inLevel);
  rewrite(sql, 'run_bodies', 'json', inRun);
  rewrite(sql, 'level_revisions', 'body', (body: Buffer) => {
    const json = String(inflateRawSync(body));
    return inLevel(json) === json ? body : deflateRawSync(inLevel(json));
  });
}

/** A value that cannot be read is left as it is. */
function rewrite<Value>(
  sql: Sql,
  table: string,
  column: string,
  next: (old: Value) => Value,
): void {
  for (const row of sql.column<number>(`SELECT rowid FROM ${table}`)) {
    const old = sql.value<Value>(`SELECT ${column} FROM ${table} WHERE rowid = ?`, row) as Value;
    let value: Value;
    try {
      value = next(old);
    } catch {
      continue;
    }
    if (value !== old) sql.run(`UPDATE ${table} SET ${column} = ? WHERE rowid = ?`, value, row);
  }
}
