import type { ListedRun } from '../../core/playtest/first-goes.ts';
import { qaOf, type QaState } from '../../core/playtest/qa.ts';
import type { RunSummary } from '../../core/playtest/summary.ts';
import { hasNewOpening } from '../../core/puzzle.ts';
import { chosenRating } from '../../core/rated-as.ts';
import { titleOf } from '../../core/registry.ts';
import type { LevelStatus, LevelSummary } from '../../ipc/catalogue.ts';
import { registry } from '../../kinds/index.ts';
import { attempt, InputError } from '../../kit/errors.ts';
import type { RatedAs } from '../../kit/level.ts';
import type { Sql } from './database.ts';

type SummaryRow = Omit<LevelSummary, 'tags' | 'status' | 'playtest'> & {
  hasRuns: number;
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

const summaryColumns = `
  levels.id, kind, title, size, revision, rated_as AS ratedAs,
  EXISTS (SELECT 1 FROM runs WHERE level_id = levels.id) AS hasRuns,
  iif(epoch IN (${currentEpoch}, ${failedEpoch}), status, NULL) AS status,
  (SELECT json_group_array(tag ORDER BY level_tags.place) FROM level_tags
   WHERE level_tags.level = levels.number) AS tags`;

/** Newest first. */
export function listRuns(sql: Sql, levelId: string): ListedRun[] {
  const text = `SELECT summary, runs.puzzle_key = levels.puzzle_key AS isSame, is_own AS isOwn
                FROM runs JOIN levels ON levels.id = level_id WHERE level_id = ? AND summary <> ''
                ORDER BY started_at DESC, runs.number DESC`;
  const runs = sql
    .rows<{ summary: string; isSame: number; isOwn: number }>(text, levelId)
    .map(({ summary, isSame, isOwn }) => ({
      ...(JSON.parse(summary) as RunSummary),
      isCurrent: isSame === 1,
      isOwn: isOwn === 1,
    }));
  // Reading bodies is slow, and an opening matters only to a level that is rejected.
  if (!runs.some(({ isCurrent, review }) => isCurrent && review === 'needs-work')) return runs;
  return runs.map((run) =>
    run.isCurrent && run.review && hasOldOpening(sql, run.id)
      ? { ...run, hasOldOpening: true }
      : run,
  );
}

function hasOldOpening(sql: Sql, runId: string): boolean {
  const text = `SELECT run_bodies.json -> 'level' AS played, level_bodies.json AS present
                FROM runs JOIN run_bodies ON run = runs.number JOIN levels ON levels.id = level_id
                JOIN level_bodies ON level = levels.number
                WHERE runs.id = ? AND json_valid(run_bodies.json) AND json_valid(level_bodies.json)`;
  return sql.rows<{ played: string; present: string }>(text, runId).some((bodies) => {
    const [played, present] = [bodies.played, bodies.present].map((json) =>
      attempt(() => registry.parseLevel(JSON.parse(json))),
    );
    if (played instanceof InputError || present instanceof InputError) return false;
    return hasNewOpening(registry, played, present);
  });
}

function qaFields(qa: QaState | undefined): Pick<LevelSummary, 'playtest' | 'qa'> {
  return qa ? { playtest: qa.playtest, qa } : { playtest: 'untested' };
}

/** `source` is the query from `FROM` on, and includes the table `levels`. */
export function summariesFrom(sql: Sql, source: string, ...values: unknown[]): LevelSummary[] {
  return sql
    .rows<SummaryRow>(`SELECT ${summaryColumns} ${source}`, ...values)
    .map(({ ratedAs, hasRuns, ...row }) => ({
      ...row,
      ...qaFields(hasRuns ? qaOf(listRuns(sql, row.id)) : undefined),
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
