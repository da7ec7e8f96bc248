/**
 * A player's progress in one pack. Each clear, opened stage and run has a key of its own, so a move
 * writes little, damage to one loses no other, and tabs keep each other's work.
 */
import { z } from 'zod';
import {
  carriedOver,
  isResumableOn,
  isUntouched,
  runSchema,
  type Run,
} from '../../core/playtest/run.ts';
import type { Registry } from '../../core/registry.ts';
import { newRun } from '../session/use-play.ts';
import { jsonIn, PackStorage, type Store } from './pack-storage.ts';
import { SavedRuns } from './saved-runs.ts';

export interface SavedPack {
  id: string;
  registry: Registry;
  /** In play order. */
  stageIds: readonly string[];
  /** Testers may skip a stage, and their runs are kept until they remove them. */
  isForTesters: boolean;
}

const coinsSchema = z.int().min(0);
/** Holds room for the clears to come, which a tester's runs would otherwise use up. */
const reserveKey = 'reserve';
const mostCoinDigits = 8;

export class Saves {
  tester = '';
  coins = 0;
  /** The coins won, by the id of each cleared stage. */
  readonly cleared = new Map<string, number>();
  readonly #pack: SavedPack;
  readonly #storage: PackStorage;
  readonly #runs: SavedRuns;
  readonly #opened = new Set<string>();
  /** By key, another try at each write that did not fit. */
  readonly #unstored = new Map<string, () => boolean>();
  /** A page for testers has used this storage, so no run in it is the game's to drop. */
  readonly #keepsRuns: boolean;
  readonly #clearSize: number;
  readonly #places: Map<string, number>;
  #firstUncleared: number;

  constructor(pack: SavedPack, openStore: () => Store) {
    this.#pack = pack;
    this.#places = new Map(pack.stageIds.map((id, place) => [id, place]));
    this.#storage = new PackStorage(pack.id, openStore);
    this.#runs = new SavedRuns(this.#storage);
    this.#keepsRuns = pack.isForTesters || this.#storage.get(reserveKey) !== null;
    const longestId = Math.max(0, ...pack.stageIds.map((id) => id.length));
    this.#clearSize = `${this.#storage.prefix}clear/`.length + longestId + mostCoinDigits;
    this.readAll();
    if (pack.isForTesters && !this.#reserve()) {
      this.#runs.packAll();
      this.#reserve();
    }
    // Saves that name no open stage had reached the one after their last clear.
    if (this.#opened.size === 0) {
      this.#openFrom(pack.stageIds.findLastIndex((id) => this.cleared.has(id)) + 1);
    }
    this.#firstUncleared = this.#openFrom(0);
    for (const { level } of this.runs) this.#opened.add(level.id);
    this.signRuns();
  }

  /** Why some progress lasts only until the page closes. */
  get trouble(): 'refused' | 'full' | null {
    if (this.#storage.isRefused) return 'refused';
    return this.#unstored.size > 0 ? 'full' : null;
  }

  /** The oldest first. */
  get runs(): Run[] {
    return this.#runs.where(() => true);
  }

  get hasStarted(): boolean {
    return this.cleared.size > 0 || this.#runs.count > 0;
  }

  /** A stage that has once been open stays so, wherever a later export puts it. */
  isOpen(stageId: string): boolean {
    return this.#pack.isForTesters || this.cleared.has(stageId) || this.#opened.has(stageId);
  }

  readAll(): void {
    for (const key of this.#storage.keys()) this.#read(key);
  }

  /** Takes in what another tab has written under a key of the browser's storage. */
  hear(storageKey: string): void {
    const { prefix } = this.#storage;
    if (storageKey.startsWith(prefix)) this.#read(storageKey.slice(prefix.length));
  }

  /** This tester's newest run of the level's puzzle, on the level as it is now. */
  lastRunOf(level: Run['level']): Run | undefined {
    const names = ['', this.tester.trim()];
    const last = this.#runs
      .where((run) => run.level.id === level.id && names.includes(run.tester.trim()))
      .findLast((run) => isResumableOn(this.#pack.registry, run, level));
    return last && carriedOver(this.#pack.registry, last, level);
  }

  /** What to show in the place of a run, once another tab has played it on or begun the stage. */
  followed(shown: Run): Run {
    const known = this.#runs.read(shown.id);
    if (known) {
      const isAhead =
        known.version > shown.version && isResumableOn(this.#pack.registry, known, shown.level);
      return isAhead ? carriedOver(this.#pack.registry, known, shown.level) : shown;
    }
    const begun = isUntouched(shown) ? this.lastRunOf(shown.level) : undefined;
    return begun?.outcome === 'unfinished' ? begun : shown;
  }

  /** Gives the run as it is kept: as a new one, if another tab has changed it meanwhile. */
  keep(changed: Run, reward: number): Run {
    this.award(changed, reward);
    if (changed.outcome === 'solved' && this.#isSpare(changed)) {
      this.#removeRun(changed.id);
      return changed;
    }
    const isOvertaken = (this.#runs.read(changed.id)?.version ?? -1) >= changed.version;
    const { id, startedAt } = isOvertaken ? newRun(changed.level, changed.tester) : changed;
    const run = { ...changed, id, startedAt };
    this.#write(`run/${id}`, () => this.#runs.write(run));
    return run;
  }

  keepClock(runId: string, elapsed: number): void {
    this.#runs.writeClock(runId, elapsed);
  }

  /** Only a stage's first solve wins its reward, and opens the next. */
  award({ outcome, level: { id } }: Run, reward: number): void {
    if (outcome !== 'solved') return;
    this.#read(`clear/${id}`);
    if (this.cleared.has(id)) return;
    this.#countClear(id, reward);
    this.#storage.remove(`open/${id}`);
    const put = (): boolean => this.#storage.set(`clear/${id}`, String(reward));
    this.#write(`clear/${id}`, () => put() || (this.#keepsRuns && this.#reserve() && put()));
    this.#openFrom(this.#places.get(id) ?? 0);
    this.#firstUncleared = this.#openFrom(this.#firstUncleared);
  }

  /** The name for the runs to come. */
  nameTester(tester: string): void {
    this.tester = tester;
    this.#write('tester', () => this.#storage.set('tester', JSON.stringify(tester)));
  }

  /** Puts the tester's name on the runs that have none. A run that has one keeps it. */
  signRuns(): void {
    if (this.tester.trim() === '') return;
    for (const { id } of this.#runs.where(({ tester }) => tester.trim() === '')) {
      const run = this.#runs.read(id);
      if (run?.tester.trim() !== '') continue;
      const signed = { ...run, tester: this.tester, version: run.version + 1 };
      this.#write(`run/${id}`, () => this.#runs.write(signed));
    }
  }

  /** Removes those of the runs that are solved and have not changed since, to store what waits. */
  removeSent(sent: readonly Run[]): void {
    for (const { id, version, outcome } of sent) {
      if (outcome === 'solved' && this.#runs.read(id)?.version === version) this.#removeRun(id);
    }
    if (this.#keepsRuns) this.#reserve();
    for (const [key, attempt] of this.#unstored) this.#write(key, attempt);
  }

  #read(key: string): void {
    const [, type, id] = /^([^/]*)\/?(.*)$/s.exec(key) ?? [];
    if (type === 'run') this.#runs.read(id);
    if (type === 'open') this.#opened.add(id);
    if (type !== 'clear' && type !== 'tester') return;
    const text = this.#storage.get(key);
    if (text === null || this.#unstored.has(key)) return;
    if (type === 'clear') this.#countClear(id, coinsSchema.safeParse(jsonIn(text)).data ?? 0);
    else this.tester = runSchema.shape.tester.safeParse(jsonIn(text)).data ?? '';
  }

  #countClear(id: string, coins: number): void {
    this.coins += coins - (this.cleared.get(id) ?? 0);
    this.cleared.set(id, coins);
  }

  /** Opens the first stage from this place on that is not cleared, and gives its place. */
  #openFrom(from: number): number {
    const { stageIds, isForTesters } = this.#pack;
    let place = from;
    while (this.cleared.has(stageIds[place])) place++;
    const id = stageIds.at(place);
    if (id !== undefined && !isForTesters && !this.#opened.has(id)) {
      this.#opened.add(id);
      this.#write(`open/${id}`, () => this.cleared.has(id) || this.#storage.set(`open/${id}`, ''));
    }
    return place;
  }

  #reserve(): boolean {
    const left = this.#pack.stageIds.filter((id) => !this.cleared.has(id)).length;
    return this.#storage.set(reserveKey, ' '.repeat(left * this.#clearSize));
  }

  /** A run of a cleared stage that no designer waits for. */
  #isSpare({ level, tester, notes, felt, review }: Run): boolean {
    const isFeedback = tester !== '' || notes.length > 0 || (felt ?? review) !== undefined;
    return !this.#keepsRuns && !isFeedback && this.cleared.has(level.id);
  }

  #removeRun(id: string): void {
    this.#runs.remove(id);
    this.#unstored.delete(`run/${id}`);
  }

  /** Makes room if it must, in the ways that cost least first. What still does not fit waits. */
  #write(key: string, attempt: () => boolean): void {
    const dropSpare = (outcome: Run['outcome']) => (): void => {
      const spare = this.#runs.where((run) => run.outcome === outcome && this.#isSpare(run));
      for (const { id } of spare) if (key !== `run/${id}`) this.#removeRun(id);
    };
    const ways = [dropSpare('solved'), () => this.#runs.packAll(), dropSpare('unfinished')];
    let fits = attempt();
    for (const makeRoom of ways) {
      if (fits || this.#storage.isRefused) break;
      makeRoom();
      fits = attempt();
    }
    if (fits) this.#unstored.delete(key);
    else this.#unstored.set(key, attempt);
  }
}
