import { runSchema } from '../../core/playtest/run.ts';
import { summaryOf } from '../../core/playtest/summary.ts';
import { kinds, registry } from '../../kinds/index.ts';
import type { Sql } from './database.ts';
import { analysisKeyOf, puzzleKeyOf } from './keys.ts';
import { indexLevel } from './search-index.ts';

/** Works out again the keys of the levels for which `condition` holds, and of their runs, and what each run counts for. */
export function rekey(sql: Sql, condition = 'TRUE'): void {
  const ofRuns =
    condition === 'TRUE' ? condition : `level_id IN (SELECT id FROM levels WHERE ${condition})`;
  rewrite(
    sql,
    'level',
    condition,
    'UPDATE levels SET puzzle_key = @puzzleKey, analysis_key = @analysisKey, size = @size WHERE number = @number',
    (body) => {
      const level = registry.parseLevel(body);
      return {
        puzzleKey: puzzleKeyOf(level),
        analysisKey: analysisKeyOf(level),
        size: registry.kindNamed(level.kind).sizeOf(level),
      };
    },
  );
  // An approval stands again only if its run can be read, and replays to a solve.
  sql.run(`UPDATE runs SET review = NULL WHERE review = 'approved' AND ${ofRuns}`);
  sql.run(`UPDATE runs SET summary = '' WHERE ${ofRuns} AND NOT json_valid(summary)`);
  rewrite(
    sql,
    'run',
    ofRuns,
    'UPDATE runs SET puzzle_key = @key, review = @review, summary = @summary WHERE number = @number',
    (body) => {
      const run = runSchema.parse(body);
      const summary = summaryOf(registry, run);
      const key = puzzleKeyOf(registry.parseLevel(run.level));
      return { key, review: summary.review ?? null, summary: JSON.stringify(summary) };
    },
  );
  for (const id of sql.column<string>(`SELECT DISTINCT level_id FROM runs WHERE ${ofRuns}`))
    indexLevel(sql, id);
}

/** The condition of the index `levels_of_later_kinds`. Files store it, so it never changes. */
export const isOfLaterKind = `kind NOT IN ('tents', 'fit', 'stack')`;

/** The keys of a studio's levels depend on whether its kind is loaded, and on its code. */
export function rekeyStudioLevels(sql: Sql): void {
  const names = sql.column<string>(
    `SELECT DISTINCT kind FROM levels INDEXED BY levels_of_later_kinds WHERE ${isOfLaterKind}`,
  );
  if (names.some((name) => !Object.hasOwn(kinds, name)))
    rekey(sql, `kind NOT IN ('${Object.keys(kinds).join("', '")}')`);
}

/** A body that cannot be read is left as it is, with old keys that match nothing. */
function rewrite(
  sql: Sql,
  what: 'level' | 'run',
  condition: string,
  update: string,
  valuesOf: (body: unknown) => object,
): void {
  for (const number of sql.column<number>(`SELECT number FROM ${what}s WHERE ${condition}`)) {
    const json = sql.value<string>(`SELECT json FROM ${what}_bodies WHERE ${what} = ?`, number);
    let values: object;
    try {
      values = valuesOf(JSON.parse(json ?? ''));
    } catch {
      continue;
    }
    sql.run(update, { ...values, number });
  }
}
