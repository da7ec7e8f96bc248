/** Keeps the full-text index in step with the levels. Those in the bin are not in it. */
import { hash } from 'node:crypto';
import type { LevelSummary } from '../../ipc/catalogue.ts';
import type { Facets } from '../../ipc/library.ts';
import { registry } from '../../kinds/index.ts';
import { fieldNamesOf } from '../../kit/level.ts';
import type { Sql } from './database.ts';
import { matchOf, termsOf } from './search-terms.ts';
import { epochOf, summaryOfLevel } from './summaries.ts';

/** To be called, in the same transaction, after any change to a level, its status or its runs. */
export function indexLevel(sql: Sql, id: string): void {
  const [row] = sql.rows<{ number: number; digest: string | null }>(
    'SELECT number, terms_digest AS digest FROM levels WHERE id = ?',
    id,
  );
  if (!row) return;
  const level = summaryOfLevel(sql, id);
  const notes = sql.column<string>(
    `SELECT value ->> 'text' FROM runs, json_each(summary, '$.notes')
     WHERE level_id = ? AND json_valid(summary)`,
    id,
  );
  const terms =
    level && termsOf(level, [...notes, ...ownValuesOf(sql, row.number, level)], epochOf(sql));
  const digest = terms ? hash('sha256', terms, 'base64').slice(0, 16) : null;
  if (digest === row.digest) return;

  sql.run('UPDATE levels SET terms_digest = ? WHERE number = ?', digest, row.number);
  if (row.digest) sql.run('DELETE FROM level_terms WHERE rowid = CAST(? AS INT)', row.number);
  if (!level) return;
  sql.run('INSERT INTO level_terms (rowid, terms) VALUES (CAST(? AS INT), ?)', row.number, terms);
  const offer = 'INSERT OR IGNORE INTO facets (field, kind, value) VALUES (?, ?, ?)';
  sql.run(offer, 'size', level.kind, level.size);
  for (const name of level.status?.techniques ?? []) sql.run(offer, 'technique', level.kind, name);
}

/** The studio's own fields, and an id that a person has chosen. */
function ownValuesOf(sql: Sql, number: number, { id, kind }: LevelSummary): string[] {
  const ours = fieldNamesOf(registry.kindNamed(kind).schema);
  const text = `SELECT key, substr(value, 1, 500) AS value FROM level_bodies, json_each(level_bodies.json)
                WHERE level = ? AND json_valid(level_bodies.json) AND type IN ('text', 'integer', 'real')`;
  const fields = sql.rows<{ key: string; value: string }>(text, number);
  const isMade = /[0-9a-f]{12}$/.test(id);
  return [
    ...fields.filter(({ key }) => !ours.includes(key)).map(({ value }) => value),
    isMade ? '' : id,
  ];
}

/** What `indexLevel` does for levels in the bin, for any number at once. */
export function unindexLevels(sql: Sql, ids: readonly string[]): void {
  const indexed = 'id IN (SELECT value FROM json_each(?)) AND terms_digest IS NOT NULL';
  const json = JSON.stringify(ids);
  sql.run(
    `DELETE FROM level_terms WHERE rowid IN (SELECT number FROM levels WHERE ${indexed})`,
    json,
  );
  sql.run(`UPDATE levels SET terms_digest = NULL WHERE ${indexed}`, json);
}

const naturally = new Intl.Collator('en', { numeric: true });

/** The table holds every value that has ever occurred, and the index says which still do. */
export function facetsOf(sql: Sql): Facets {
  const epoch = epochOf(sql);
  const occurring = (field: 'size' | 'technique'): { kind: string; value: string }[] =>
    sql
      .rows<{ kind: string; value: string }>(
        'SELECT kind, value FROM facets WHERE field = ?',
        field,
      )
      .filter(({ kind, value }) =>
        sql.value(
          'SELECT 1 FROM level_terms WHERE level_terms MATCH ? LIMIT 1',
          matchOf('', { kind, [field]: value }, epoch),
        ),
      )
      .sort((a, b) => naturally.compare(a.kind, b.kind) || naturally.compare(a.value, b.value));
  return {
    sizes: occurring('size').map(({ kind, value }) => ({ kind, size: value })),
    techniques: occurring('technique').map(({ kind, value }) => ({ kind, name: value })),
  };
}
