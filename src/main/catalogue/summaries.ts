import { chosenRating } from '../../core/rated-as.ts';
import { titleOf } from '../../core/registry.ts';
import type { LevelStatus, LevelSummary } from '../../ipc/catalogue.ts';
import { registry } from '../../kinds/index.ts';
import type { RatedAs } from '../../kit/level.ts';
import type { Sql } from './database.ts';

type SummaryRow = Omit<LevelSummary, 'tags' | 'status'> & {
  tags: string;
  status: string | null;
  ratedAs: string | null;
};

export const currentEpoch = '(SELECT totals.epoch FROM totals)';
/** Marks the status of an analysis that failed, which holds until the catalogue is opened again. */
export const failedEpoch = -1;

export function epochOf(sql: Sql): number {
  return sql.value<number>(`SELECT ${currentEpoch}`) ?? 0;
}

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
  levels.id, kind, title, size, revision, ${playtest} AS playtest, rated_as AS ratedAs,
  iif(epoch IN (${currentEpoch}, ${failedEpoch}), status, NULL) AS status,
  (SELECT json_group_array(tag ORDER BY level_tags.place) FROM level_tags
   WHERE level_tags.level = levels.number) AS tags`;

/** `source` is the query from `FROM` on, and includes the table `levels`. */
export function summariesFrom(sql: Sql, source: string, ...values: unknown[]): LevelSummary[] {
  return sql
    .rows<SummaryRow>(`SELECT ${summaryColumns} ${source}`, ...values)
    .map(({ ratedAs, ...row }) => ({
      ...row,
      title: titleOf(registry, { kind: row.kind, title: row.title }, row.size),
      tags: JSON.parse(row.tags) as string[],
      status: row.status === null ? null : statusFrom(row.status, ratedAs),
    }));
}

/** Levels with one puzzle share a stored status, so a rating that was chosen for one is put in here. */
function statusFrom(json: string, ratedAs: string | null): LevelStatus {
  const status = JSON.parse(json) as LevelStatus;
  if (ratedAs === null || !status.rating) return status;
  return { ...status, rating: chosenRating(status.rating, JSON.parse(ratedAs) as RatedAs) };
}

/** Nothing for a level that is unknown or deleted. */
export function summaryOfLevel(sql: Sql, id: string): LevelSummary | undefined {
  return summariesFrom(sql, 'FROM levels WHERE id = ? AND deleted_at IS NULL', id)[0];
}
