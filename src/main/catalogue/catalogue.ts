import { randomUUID } from 'node:crypto';
import type { Change, LevelSummary, Pack, SavedEdit, StoredLevel } from '../../ipc/catalogue.ts';
import type { InputOf, OutputOf } from '../../ipc/contract.ts';
import type { Facets, Shelf } from '../../ipc/library.ts';
import { preferencesSchema, type Preferences } from '../../ipc/window.ts';
import type { Level } from '../../kit/level.ts';
import {
  forgetFailures,
  levelAwaiting,
  nextWaiting,
  writeStatus,
  type Outcome,
} from './analyses.ts';
import { Bin } from './bin.ts';
import { writeChanges } from './changes.ts';
import { openDatabase, Sql } from './database.ts';
import { revisionsOf, type Page } from './history.ts';
import { listIds, listLevels } from './listing.ts';
import { PackRecords } from './pack-records.ts';
import { readPack } from './pack-rows.ts';
import { rekeyStudioLevels } from './rekey.ts';
import { RunStore } from './run-store.ts';
import { facetsOf } from './search-index.ts';
import { summaryOfLevel } from './summaries.ts';

type SettingName = 'analysisVersion' | 'preferences' | 'seeded';

/** The edit that has added these levels. */
export const additionOf = (ids: string[]): SavedEdit => ({
  forward: ids.length > 0 ? [{ type: 'restoreLevels', ids }] : [],
  backward: ids.length > 0 ? [{ type: 'binLevels', ids }] : [],
  looseIds: ids,
});

/** One `.levelproof` file. Every method that writes has committed by the time it answers. */
export class Catalogue {
  readonly path: string;
  readonly runs: RunStore;
  readonly bin: Bin;
  readonly packRecords: PackRecords;
  readonly health: Pick<Sql, 'markDamaged' | 'onDamage'>;
  readonly #sql: Sql;

  /** Statuses hold for one `analysisVersion`; those of any other are passed over. */
  constructor(path: string, analysisVersion: string, sql = new Sql(openDatabase(path))) {
    this.path = path;
    this.#sql = sql;
    this.health = this.#sql;
    this.runs = new RunStore(this.#sql);
    this.bin = new Bin(this.#sql);
    this.packRecords = new PackRecords(this.#sql);
    try {
      sql.inPassing(() => forgetFailures(sql));
      if (this.#setting('analysisVersion') === analysisVersion) return;
      sql.inPassing(() => {
        this.#sql.run('UPDATE totals SET epoch = epoch + 1');
        rekeyStudioLevels(sql);
        this.#keepSetting('analysisVersion', analysisVersion);
      });
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Commits all of the changes, in order, or none, and gives the levels that were put or played. */
  apply(changes: readonly Change[]): LevelSummary[] {
    this.#sql.transaction(() => writeChanges(this.#sql, changes));
    const putIds = changes.flatMap((change) => {
      if (change.type === 'putRun') return change.run.level.id;
      if (change.type === 'renameLevel') return change.to;
      return change.type === 'putLevel' ? change.level.id : [];
    });
    return this.summaries([...new Set(putIds)]);
  }

  /** Adds levels in one commit, and gives their ids. One whose id is in use gets another. */
  add(levels: readonly Level[]): string[] {
    return this.#sql.transaction(() =>
      levels.map((level) => {
        const id = level.id === undefined || this.hasId(level.id) ? randomUUID() : level.id;
        writeChanges(this.#sql, [{ type: 'putLevel', level: { ...level, id } }]);
        return id;
      }),
    );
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

  ids(request: InputOf<'levels.ids'>): string[] {
    return listIds(this.#sql, request);
  }

  facets(): Facets {
    return facetsOf(this.#sql);
  }

  history(id: string, page: Page): Shelf {
    return revisionsOf(this.#sql, id, page);
  }

  /** Whether a level has this id, be it in the bin. */
  hasId(id: string): boolean {
    return this.#sql.value('SELECT 1 FROM levels WHERE id = ?', id) !== undefined;
  }

  /** By level id: the technique that each of a pack's lessons teaches. */
  lessonsIn(packId: string): Map<string, string> {
    const text = `SELECT levels.id, json ->> 'teaches' AS teaches
                  FROM packs JOIN pack_levels ON pack = packs.number JOIN levels ON levels.number = pack_levels.level
                  JOIN level_bodies ON level_bodies.level = levels.number
                  WHERE packs.id = ? AND json_type(json, '$.teaches') = 'text'`;
    const rows = this.#sql.rows<{ id: string; teaches: string }>(text, packId);
    return new Map(rows.map(({ id, teaches }) => [id, teaches]));
  }

  titles(): Set<string> {
    return new Set(this.#sql.column<string>('SELECT title FROM levels WHERE deleted_at IS NULL'));
  }

  /** The listed levels with this puzzle that are likeliest to equal one with this title. */
  levelsWithPuzzle(puzzleKey: string, title = ''): StoredLevel[] {
    const text = `SELECT id FROM levels INDEXED BY levels_by_puzzle
                  WHERE puzzle_key = ? AND deleted_at IS NULL ORDER BY title <> ?, number LIMIT 20`;
    return this.levels(this.#sql.column<string>(text, puzzleKey, title));
  }

  /** In the order asked for, without unknown or deleted ones. */
  summaries(ids: readonly string[]): LevelSummary[] {
    return ids.flatMap((id) => summaryOfLevel(this.#sql, id) ?? []);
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
    return readPack(this.#sql, id);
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
    this.#sql.inPassing(() => this.#keepSetting('preferences', preferences));
  }

  /** Whether some listed level with this key has no status yet. */
  awaitsAnalysis(analysisKey: string): boolean {
    return levelAwaiting(this.#sql, analysisKey) !== undefined;
  }

  /**
   * Takes outcomes by analysis key, and gives the ids of the levels that gained a status. Statuses
   * follow an edit into the file, but are no reason to change one that was only read.
   */
  storeStatuses(outcomes: Iterable<[string, Outcome]>): string[] {
    const ids = this.#sql.inPassing(() =>
      [...outcomes].flatMap(([key, outcome]) => writeStatus(this.#sql, key, outcome)),
    );
    if (ids.length > 0) this.#sql.saveIfEdited();
    return ids;
  }

  nextUnanalysed(skippedKeys: readonly string[]): { key: string; level: StoredLevel } | undefined {
    return nextWaiting(this.#sql, skippedKeys);
  }

  close(): void {
    this.#sql.close();
  }

  #setting(name: SettingName): unknown {
    return this.#sql.json('SELECT value FROM settings WHERE name = ?', name);
  }

  #keepSetting(name: SettingName, value: unknown): void {
    this.#sql.run('REPLACE INTO settings (name, value) VALUES (?, ?)', name, JSON.stringify(value));
  }
}
