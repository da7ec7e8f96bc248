import type { ListedRun } from '../../core/playtest/first-goes.ts';
import { triageSchema, withTriageOf, type Run, type Triage } from '../../core/playtest/run.ts';
import { summaryOf, type RunSummary } from '../../core/playtest/summary.ts';
import { registry } from '../../kinds/index.ts';
import { sortedJsonOf } from '../../kit/collections.ts';
import { InputError } from '../../kit/errors.ts';
import type { Sql } from './database.ts';
import { puzzleKeyOf } from './keys.ts';
import { indexLevel } from './search-index.ts';
import { listRuns } from './summaries.ts';

export type Arrival = 'added' | 'updated' | 'unchanged';

const runsOfLevel = `FROM runs JOIN levels ON levels.id = level_id WHERE level_id = ?`;
const isCurrent = 'runs.puzzle_key = levels.puzzle_key';
const newestFirst = 'ORDER BY started_at DESC, runs.number DESC';

/** A catalogue's runs. A run names its level by id alone, so it can arrive before the level. */
export class RunStore {
  readonly #sql: Sql;

  constructor(sql: Sql) {
    this.#sql = sql;
  }

  /** Keeps a run that was played here, unless a later version of it is stored. */
  putOwn(run: Run): void {
    if (run.version >= (this.#versionOf(run.id) ?? 0)) this.#index(this.#replace(run, true));
  }

  /** Keeps runs from elsewhere, all or none, and says what became of each. */
  putImported(runs: readonly Run[]): Arrival[] {
    return this.#sql.transaction(() => {
      const levelIds: string[] = [];
      const arrivals = runs.map((run): Arrival => {
        const stored = this.#versionOf(run.id);
        if (stored !== undefined && stored >= run.version) {
          // A colleague's copy of the same run may bring replies.
          const own = this.get(run.id);
          const answered = new Map(
            withTriageOf(own.notes, run.notes).map((note) => [note.id, note]),
          );
          const notes = own.notes.map((note) => ({
            ...note,
            ...triageSchema.parse(answered.get(note.id) ?? {}),
          }));
          if (sortedJsonOf(notes) === sortedJsonOf(own.notes)) return 'unchanged';
          this.#writeContent({ ...own, notes });
          levelIds.push(own.level.id);
        } else levelIds.push(...this.#replace(run, false));
        return stored === undefined ? 'added' : 'updated';
      });
      this.#index(levelIds);
      return arrivals;
    });
  }

  get(id: string): Run {
    const text = 'SELECT json FROM runs JOIN run_bodies ON run = number WHERE id = ?';
    const run = this.#sql.json<Run>(text, id);
    if (!run) throw new InputError(`The catalogue has no run with the id ${JSON.stringify(id)}.`);
    return run;
  }

  /** The id that a stored run's level has now. */
  levelIdOf(id: string): string | undefined {
    return this.#sql.value<string>('SELECT level_id FROM runs WHERE id = ?', id);
  }

  /** The last run that was played here on the level's puzzle as it is now, by `tester` or nobody. */
  resume(levelId: string, tester?: string): Run | null {
    const text = `SELECT runs.id ${runsOfLevel} AND is_own AND ${isCurrent}
                  AND tester IN ('', coalesce(?, tester)) ${newestFirst} LIMIT 1`;
    const id = this.#sql.value<string>(text, levelId, tester?.trim() ?? null);
    return id === undefined ? null : this.get(id);
  }

  /** Newest first. */
  list(levelId: string): ListedRun[] {
    return listRuns(this.#sql, levelId);
  }

  current(levelId: string): Run[] {
    const text = `SELECT runs.id ${runsOfLevel} AND ${isCurrent} ${newestFirst}`;
    return this.#sql.column<string>(text, levelId).map((id) => this.get(id));
  }

  /** The runs of these levels, or every run, whether or not its level is here. Oldest first. */
  whole(levelIds: readonly string[] | null): Run[] {
    const text = `SELECT json FROM runs JOIN run_bodies ON run = number
                  WHERE @ids IS NULL OR level_id IN (SELECT value FROM json_each(@ids))
                  ORDER BY started_at, number`;
    return this.#sql
      .column<string>(text, { ids: levelIds && JSON.stringify(levelIds) })
      .map((json) => JSON.parse(json) as Run);
  }

  /** The listed levels that have runs, oldest first. */
  playedLevelIds(): string[] {
    return this.#sql.column<string>(
      `SELECT id FROM (SELECT DISTINCT level_id FROM runs) CROSS JOIN levels ON id = level_id
       WHERE deleted_at IS NULL ORDER BY number`,
    );
  }

  /** The version stays, since it counts the tester's changes alone. Gives the id of the run's level. */
  triage(runId: string, noteId: string, triage: Triage): string {
    const run = this.get(runId);
    const note = run.notes.find(({ id }) => id === noteId);
    if (!note) throw new InputError(`The run has no note with the id ${JSON.stringify(noteId)}.`);
    Object.assign(note, triage);
    this.#sql.transaction(() => {
      this.#writeContent(run);
      indexLevel(this.#sql, run.level.id);
    });
    return run.level.id;
  }

  /** Gives the id of the run's level. */
  delete(id: string): string {
    const { level } = this.get(id);
    this.#sql.transaction(() => {
      this.#sql.run('DELETE FROM runs WHERE id = ?', id);
      indexLevel(this.#sql, level.id);
    });
    return level.id;
  }

  #versionOf(id: string): number | undefined {
    return this.#sql.value<number>('SELECT version FROM runs WHERE id = ?', id);
  }

  /** Indexing a level reads all of its runs, so each is indexed once. */
  #index(levelIds: readonly string[]): void {
    for (const id of new Set(levelIds)) indexLevel(this.#sql, id);
  }

  /**
   * What the team has made of a note outlasts the tester's later versions. Gives the
   * levels to index: the run's, and that of the version it replaced.
   */
  #replace(run: Run, isOwn: boolean): string[] {
    const levelIds = this.#sql.column<string>('SELECT level_id FROM runs WHERE id = ?', run.id);
    const earlier = this.#sql.json<RunSummary>('SELECT summary FROM runs WHERE id = ?', run.id);
    const notes = withTriageOf(earlier?.notes ?? [], run.notes);
    this.#sql.run(
      `INSERT INTO runs
         (id, version, is_own, level_id, puzzle_key, tester, started_at, summary)
       VALUES (@id, @version, @isOwn, @levelId, @key, @tester, @startedAt, '')
       ON CONFLICT (id) DO UPDATE SET
         version = @version, is_own = @isOwn, level_id = @levelId, puzzle_key = @key,
         tester = @tester, started_at = @startedAt`,
      {
        id: run.id,
        version: run.version,
        isOwn: Number(isOwn),
        levelId: run.level.id,
        key: puzzleKeyOf(registry.parseLevel(run.level)),
        tester: run.tester.trim(),
        startedAt: Date.parse(run.startedAt),
      },
    );
    this.#writeContent({ ...run, notes });
    return [...levelIds, run.level.id];
  }

  #writeContent(run: Run): void {
    const summary = summaryOf(registry, run);
    const number = this.#sql.value<number>(
      'UPDATE runs SET review = ?, summary = ? WHERE id = ? RETURNING number',
      summary.review ?? null,
      JSON.stringify(summary),
      run.id,
    );
    this.#sql.run('REPLACE INTO run_bodies (run, json) VALUES (?, ?)', number, JSON.stringify(run));
  }
}
