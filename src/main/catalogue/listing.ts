import type { LevelStatus, LevelSummary } from '../../ipc/catalogue.ts';
import type { InputOf, OutputOf } from '../../ipc/contract.ts';
import type { Sql } from './database.ts';

type SummaryRow = Omit<LevelSummary, 'tags' | 'status'> & { tags: string; status: string | null };

const currentRuns = 'FROM runs WHERE level_id = levels.id AND runs.puzzle_key = levels.puzzle_key';

/** A level without runs costs one look in an index. 'needs-work' sorts after 'approved', so wins. */
const playtest = `CASE
  WHEN NOT EXISTS (SELECT 1 FROM runs WHERE level_id = levels.id) THEN 'untested'
  WHEN NOT EXISTS (SELECT 1 ${currentRuns}) THEN 'outdated'
  ELSE (SELECT coalesce(max(review), 'played') FROM (
    SELECT review,
           row_number() OVER (PARTITION BY tester ORDER BY started_at DESC, runs.number DESC) AS age
    ${currentRuns} AND review IS NOT NULL) WHERE age = 1)
  END`;

const summaryColumns = `
  levels.id, kind, title, size, revision, status, ${playtest} AS playtest,
  (SELECT json_group_array(tag ORDER BY level_tags.place) FROM level_tags
   WHERE level_tags.level = levels.number) AS tags`;

/** `source` is the query from `FROM` on, and includes the table `levels`. */
export function summariesFrom(sql: Sql, source: string, ...values: unknown[]): LevelSummary[] {
  return sql.rows<SummaryRow>(`SELECT ${summaryColumns} ${source}`, ...values).map((row) => ({
    ...row,
    tags: JSON.parse(row.tags) as string[],
    status: row.status === null ? null : (JSON.parse(row.status) as LevelStatus),
  }));
}

/** Searches ignore letter case and accents. */
export function folded(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/\p{Cc}/gu, ' ')
    .toLowerCase();
}

const hasEveryWord = `NOT EXISTS (
  SELECT 1 FROM json_each(@words) WHERE instr(level_search.text, value) = 0)`;

/** A level matches when each word of the query is part of its title or of a tag. */
export function listLevels(
  sql: Sql,
  { packId, query, limit }: InputOf<'levels.list'>,
): OutputOf<'levels.list'> {
  const words = folded(query).split(/\s+/).filter(Boolean);
  // The index holds runs of three characters, so it cannot find shorter words.
  const phrases = words
    .filter((word) => [...word].length >= 3)
    .map((word) => `"${word.replaceAll('"', '""')}"`)
    .join(' ');
  const values = { packId, limit, phrases, words: JSON.stringify(words) };
  const list = (source: string, order: string, total?: number): OutputOf<'levels.list'> => ({
    total: total ?? sql.value<number>(`SELECT count(*) ${source}`, values) ?? 0,
    levels: summariesFrom(sql, `${source} ORDER BY ${order} LIMIT @limit`, values),
  });

  // CROSS JOIN fixes the order of the loops, so that the smallest set leads.
  if (packId !== null) {
    return list(
      `FROM packs
       CROSS JOIN pack_levels ON pack = packs.number
       CROSS JOIN levels ON levels.number = pack_levels.level
       CROSS JOIN level_search ON level_search.rowid = levels.number
       WHERE packs.id = @packId AND packs.deleted_at IS NULL AND levels.deleted_at IS NULL
       AND ${hasEveryWord}`,
      'pack_levels.place',
    );
  }
  if (words.length > 0) {
    return list(
      `FROM level_search CROSS JOIN levels ON levels.number = level_search.rowid
       WHERE ${phrases ? 'level_search MATCH @phrases AND' : ''} ${hasEveryWord}
       AND deleted_at IS NULL`,
      'level_search.rowid',
    );
  }
  const total = sql.value<number>('SELECT levels FROM totals');
  return list('FROM levels WHERE deleted_at IS NULL', 'number', total);
}
