import type { Analysis } from '../../engine/analysis.ts';
import { kindNamed } from '../../engine/registry.ts';
import {
  statusOf,
  type Change,
  type LevelSummary,
  type Pack,
  type StoredLevel,
} from '../../ipc/catalogue.ts';
import {
  preferencesSchema,
  type InputOf,
  type OutputOf,
  type Preferences,
} from '../../ipc/contract.ts';
import { notInCatalogue, writeChange } from './changes.ts';
import { openDatabase, Sql } from './database.ts';
import { listLevels, summariesFrom } from './listing.ts';
import { RunStore } from './run-store.ts';

type SettingName = 'analysisVersion' | 'preferences' | 'seeded';

/** One `.levelproof` file. Every method that writes has committed by the time it returns. */
export class Catalogue {
  readonly path: string;
  readonly runs: RunStore;
  readonly #sql: Sql;

  /** Cached analyses hold for one `analysisVersion`; those of any other are dropped. */
  constructor(path: string, analysisVersion: string) {
    this.path = path;
    this.#sql = new Sql(openDatabase(path));
    this.runs = new RunStore(this.#sql);
    if (this.#setting('analysisVersion') === analysisVersion) return;
    this.#sql.transaction(() => {
      this.#sql.run('DELETE FROM analyses');
      this.#sql.run('UPDATE levels SET status = NULL');
      this.#keepSetting('analysisVersion', analysisVersion);
    });
  }

  /**
   * Commits all of the changes, in order, or none, and gives the levels that were put or played.
   * `recall` offers analyses that are already known, to be stored in the same commit.
   */
  apply(
    changes: readonly Change[],
    recall?: (puzzleKey: string) => Analysis | undefined,
  ): LevelSummary[] {
    return this.#sql.transaction(() => {
      for (const change of changes) writeChange(this.#sql, change);
      const putIds = changes.flatMap((change) => {
        if (change.type === 'putRun') return change.run.level.id;
        return change.type === 'putLevel' ? change.level.id : [];
      });
      return [...new Set(putIds)].flatMap((id) => {
        const key = this.#sql.value<string>('SELECT puzzle_key FROM levels WHERE id = ?', id);
        const analysis = key && recall?.(key);
        if (analysis) this.storeAnalysis(key, analysis);
        return this.summaries([id]);
      });
    });
  }

  /** Adds a first pack and selects it. Later calls do nothing, even if it has been deleted. */
  seed(id: string, name: string, levels: readonly StoredLevel[]): void {
    if (this.#setting('seeded')) return;
    const pack = { id, name, levelIds: levels.map((level) => level.id) };
    this.#sql.transaction(() => {
      this.apply(levels.map((level) => ({ type: 'putLevel', level })));
      this.apply([{ type: 'putPack', pack }]);
      this.setPreferences({ ...this.preferences(), packId: id, levelId: pack.levelIds[0] });
      this.#keepSetting('seeded', true);
    });
  }

  list(request: InputOf<'levels.list'>): OutputOf<'levels.list'> {
    return listLevels(this.#sql, request);
  }

  /** In the order asked for, without unknown or deleted ones. */
  summaries(ids: readonly string[]): LevelSummary[] {
    return ids.flatMap((id) =>
      summariesFrom(this.#sql, 'FROM levels WHERE id = ? AND deleted_at IS NULL', id),
    );
  }

  /** In the order asked for, without unknown or deleted ones. */
  levels(ids: readonly string[]): StoredLevel[] {
    const text = `SELECT json FROM levels JOIN level_bodies ON level = number
                  WHERE id = ? AND deleted_at IS NULL`;
    return ids.flatMap((id) => this.#sql.json<StoredLevel>(text, id) ?? []);
  }

  packs(): Pack[] {
    return this.#sql
      .column<string>('SELECT id FROM packs WHERE deleted_at IS NULL ORDER BY number')
      .map((id) => this.pack(id));
  }

  pack(id: string): Pack {
    const [row] = this.#sql.rows<{ number: number; name: string }>(
      'SELECT number, name FROM packs WHERE id = ? AND deleted_at IS NULL',
      id,
    );
    if (!row) throw notInCatalogue('pack', id);
    const stages = this.#sql.rows<{ id: string; isPinned: number }>(
      `SELECT id, is_pinned AS isPinned FROM pack_levels CROSS JOIN levels ON number = level
       WHERE pack = ? AND deleted_at IS NULL ORDER BY place`,
      row.number,
    );
    const levelIds = stages.map((stage) => stage.id);
    const pinned = stages.filter((stage) => stage.isPinned).map((stage) => stage.id);
    return { id, name: row.name, levelIds, ...(pinned.length > 0 && { pinned }) };
  }

  /** Keeps the order that was shipped, so that a later change of stage numbers can be told. */
  recordExport(packId: string, levelIds: readonly string[]): void {
    const text =
      'REPLACE INTO pack_exports (pack, level_ids) SELECT number, ? FROM packs WHERE id = ?';
    this.#sql.run(text, JSON.stringify(levelIds), packId);
  }

  /** Empty if the pack has never been exported. */
  lastExport(packId: string): string[] {
    const text = 'SELECT level_ids FROM packs JOIN pack_exports ON pack = number WHERE id = ?';
    return this.#sql.json<string[]>(text, packId) ?? [];
  }

  preferences(): Preferences {
    const stored = preferencesSchema.safeParse(this.#setting('preferences'));
    return stored.data ?? preferencesSchema.parse({});
  }

  setPreferences(preferences: Preferences): void {
    this.#keepSetting('preferences', preferences);
  }

  analysis(puzzleKey: string): Analysis | undefined {
    return this.#sql.json('SELECT json FROM analyses WHERE puzzle_key = ?', puzzleKey);
  }

  /** Whether some listed level with this puzzle has no status yet. */
  awaitsAnalysis(puzzleKey: string): boolean {
    return this.#awaiting(puzzleKey) !== undefined;
  }

  /** Writes only if a level awaits the analysis. Gives the ids of those that gained a status. */
  storeAnalysis(puzzleKey: string, analysis: Analysis): string[] {
    const level = this.#awaiting(puzzleKey);
    if (!level) return [];
    const techniques = kindNamed(level.kind).techniquesOf(analysis, level);
    const status = JSON.stringify(statusOf(analysis, techniques));
    return this.#sql.transaction(() => {
      this.#sql.run(
        'REPLACE INTO analyses (puzzle_key, status, json) VALUES (?, ?, ?)',
        puzzleKey,
        status,
        JSON.stringify(analysis),
      );
      return this.#sql.column<string>(
        'UPDATE levels SET status = ? WHERE puzzle_key = ? AND status IS NULL RETURNING id',
        status,
        puzzleKey,
      );
    });
  }

  /** The oldest level that has no status. */
  nextUnanalysed(skippedKeys: readonly string[]): { key: string; level: StoredLevel } | undefined {
    const [row] = this.#sql.rows<{ key: string; json: string }>(
      `SELECT puzzle_key AS key, json
       FROM levels INDEXED BY levels_waiting CROSS JOIN level_bodies ON level = number
       WHERE deleted_at IS NULL AND status IS NULL
       AND puzzle_key NOT IN (SELECT value FROM json_each(?))
       ORDER BY number LIMIT 1`,
      JSON.stringify(skippedKeys),
    );
    return row && { key: row.key, level: JSON.parse(row.json) as StoredLevel };
  }

  close(): void {
    this.#sql.close();
  }

  #awaiting(puzzleKey: string): StoredLevel | undefined {
    const text = `SELECT json
                  FROM levels INDEXED BY levels_by_puzzle CROSS JOIN level_bodies ON level = number
                  WHERE puzzle_key = ? AND status IS NULL AND deleted_at IS NULL LIMIT 1`;
    return this.#sql.json(text, puzzleKey);
  }

  #setting(name: SettingName): unknown {
    return this.#sql.json('SELECT value FROM settings WHERE name = ?', name);
  }

  #keepSetting(name: SettingName, value: unknown): void {
    this.#sql.run('REPLACE INTO settings (name, value) VALUES (?, ?)', name, JSON.stringify(value));
  }
}
