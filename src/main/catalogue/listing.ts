import type { InputOf, OutputOf } from '../../ipc/contract.ts';
import type { Sql } from './database.ts';
import { matchOf } from './search-terms.ts';
import { epochOf, summariesFrom } from './summaries.ts';

/** A search of all levels counts this many matches, or as many as it lists. */
export const mostCounted = 1000;

const stages = `FROM packs CROSS JOIN pack_levels ON pack = packs.number
                WHERE packs.id = @packId AND packs.deleted_at IS NULL`;
const matches = 'SELECT rowid FROM level_terms WHERE level_terms MATCH @match';
const withNumbers = `FROM json_each(?) AS wanted CROSS JOIN levels ON number = wanted.value
                     ORDER BY wanted.key`;

/** A level matches when each word of the query is part of its title, a tag or a tester's note. */
export function listLevels(
  sql: Sql,
  { packId, query, filter = {}, limit }: InputOf<'levels.list'>,
): OutputOf<'levels.list'> {
  const match = matchOf(query, filter, epochOf(sql));
  if (packId !== null) return firstOf(sql, numbersInPack(sql, packId, match), limit);
  if (match === '') {
    const source = `FROM levels INDEXED BY levels_listed WHERE deleted_at IS NULL
                    ORDER BY number LIMIT ?`;
    const total = sql.value<number>('SELECT levels FROM totals') ?? 0;
    return { total, levels: summariesFrom(sql, source, limit) };
  }
  const cap = Math.max(limit, mostCounted);
  const numbers = sql.column<number>(`${matches} ORDER BY rowid LIMIT @cap + 1`, { match, cap });
  const hasMore = numbers.length > cap;
  return { ...firstOf(sql, numbers.slice(0, cap), limit), ...(hasMore && { hasMore }) };
}

/** The ids of all that `listLevels` would list, in its order. */
export function listIds(sql: Sql, { packId, query, filter = {} }: InputOf<'levels.ids'>): string[] {
  const match = matchOf(query, filter, epochOf(sql));
  if (packId === null && match === '') {
    return sql.column('SELECT id FROM levels WHERE deleted_at IS NULL ORDER BY number');
  }
  const numbers =
    packId === null
      ? sql.column<number>(`${matches} ORDER BY rowid`, { match })
      : numbersInPack(sql, packId, match);
  return sql.column(`SELECT levels.id ${withNumbers}`, JSON.stringify(numbers));
}

function numbersInPack(sql: Sql, packId: string, match: string): number[] {
  const numbers = sql.column<number>(
    `SELECT level ${stages}
     AND EXISTS (SELECT 1 FROM levels WHERE levels.number = level AND levels.deleted_at IS NULL)
     ORDER BY place`,
    { packId },
  );
  if (match === '' || numbers.length === 0) return numbers;
  // Each look in the index starts the query afresh, so stages that lie close together share one.
  const found = new Set(
    rangesOf(numbers).flatMap(([from, to]) =>
      sql.column<number>(`${matches} AND rowid BETWEEN CAST(@from AS INT) AND CAST(@to AS INT)`, {
        match,
        from,
        to,
      }),
    ),
  );
  return numbers.filter((number) => found.has(number));
}

const widestGap = 500;

function rangesOf(numbers: readonly number[]): [from: number, to: number][] {
  const ranges: [number, number][] = [];
  for (const number of numbers.toSorted((a, b) => a - b)) {
    const last = ranges.at(-1);
    if (last && number - last[1] <= widestGap) last[1] = number;
    else ranges.push([number, number]);
  }
  return ranges;
}

function firstOf(sql: Sql, numbers: readonly number[], limit: number): OutputOf<'levels.list'> {
  const levels = summariesFrom(sql, withNumbers, JSON.stringify(numbers.slice(0, limit)));
  return { total: numbers.length, levels };
}
