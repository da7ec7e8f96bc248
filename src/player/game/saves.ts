/**
 * A player's progress in one pack. Each clear, opened stage and run has a key of its own, so a move
 * writes little, damage to one loses no other, and tabs keep each other's work.
 */
import { z } from 'zod';
import { mostStars } from '../../core/pack/economy.ts';
import {
  carriedOver,
  isResumableOn,
  isUntouched,
  runSchema,
  type Run,
} from '../../core/playtest/run.ts';
import { isSamePuzzle, hasNewOpening } from '../../core/puzzle.ts';
import type { Registry } from '../../core/registry.ts';
import { attempt, InputError } from '../../kit/errors.ts';
import { tallyOf } from '../session/hint-terms.ts';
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
  /** What the browser's storage knows the pack by, if not its id. */
  savedAs?: string;
  /** In the designer's preview, no stage is locked. */
  isInset?: boolean;
}

const coinsSchema = z.int().min(0);
const starsSchema = z.int().min(1).max(mostStars);
/** The coins that were won, and the best stars. A clear from before there were stars has one. */
const clearSchema = z.union([
  z.tuple([coinsSchema, starsSchema]),
  coinsSchema.transform((coins) => [coins, 1]),
]);
const progressSchema = z.object({
  format: z.literal('levelproof-progress'),
  formatVersion: z.literal(1),
  pack: z.string(),
  clears: z.array(z.tuple([z.string(), coinsSchema, starsSchema])),
  spent: z.array(z.tuple([z.string(), coinsSchema])),
  open: z.array(z.string()),
});
/** Holds room for the clears to come, which a tester's runs would otherwise use up. */
const reserveKey = 'reserve';
const longestClear = 12;

export class Saves {
  tester = '';
  isMuted = false;
  /** The coins won, by the id of each cleared stage. */
  readonly cleared = new Map<string, number>();
  /** The stages that were first cleared since the page was loaded. */
  readonly clearedNow = new Set<string>();
  readonly #stars = new Map<string, number>();
  /** The coins spent on hints, by the id of each stage. */
  readonly #spent = new Map<string, number>();
  #balance = 0;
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
    this.#storage = new PackStorage(pack.savedAs ?? pack.id, openStore);
    this.#runs = new SavedRuns(this.#storage);
    this.#keepsRuns = pack.isForTesters || this.#storage.get(reserveKey) !== null;
    const longestId = Math.max(0, ...pack.stageIds.map((id) => id.length));
    this.#clearSize = `${this.#storage.prefix}clear/`.length + longestId + longestClear;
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
    for (const run of this.runs) {
      this.#opened.add(run.level.id);
      // Saves from before there were stars hold the runs that earned them.
      if (this.cleared.has(run.level.id)) this.award(run, 0);
    }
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

  /** This tester's, the oldest first. */
  get ownRuns(): Run[] {
    return this.#runs.where(({ tester }) => ['', this.tester.trim()].includes(tester.trim()));
  }

  get coins(): number {
    return Math.max(0, this.#balance);
  }

  starsOf(stageId: string): number {
    return this.#stars.get(stageId) ?? 0;
  }

  hasTouched(stageId: string): boolean {
    return this.cleared.has(stageId) || this.ownRuns.some(({ level }) => level.id === stageId);
  }

  get hasStarted(): boolean {
    return this.cleared.size > 0 || this.#runs.count > 0;
  }

  /** A stage that has once been open stays so, wherever a later export puts it. */
  isOpen(stageId: string): boolean {
    const { isForTesters, isInset } = this.#pack;
    return isForTesters || isInset || this.cleared.has(stageId) || this.#opened.has(stageId);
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
    const { registry } = this.#pack;
    const last = this.ownRuns.findLast(
      (run) => run.level.id === level.id && isResumableOn(registry, run, level),
    );
    return last && carriedOver(registry, last, level);
  }

  /** This tester's newest run of an earlier puzzle of the stage. */
  outdatedRunOf(level: Run['level']): Run | undefined {
    const { registry } = this.#pack;
    const isOutdated = ({ level: old, review }: Run): boolean =>
      old.id === level.id &&
      !(attempt(() => registry.parseLevel(old)) instanceof InputError) &&
      (!isSamePuzzle(registry, old, level) ||
        (review === 'needs-work' && hasNewOpening(registry, old, level)));
    return this.ownRuns.findLast(isOutdated);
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

  /** Only a stage's first solve wins its reward, and opens the next. A later one may win more stars. */
  award({ outcome, events, level: { id } }: Run, reward: number): void {
    if (outcome !== 'solved') return;
    if (!this.cleared.has(id)) this.clearedNow.add(id);
    this.#clear(id, reward, tallyOf(events).stars);
  }

  spend(stageId: string, coins: number): void {
    this.#read(`spent/${stageId}`);
    this.#keepSpent(stageId, (this.#spent.get(stageId) ?? 0) + coins);
  }

  mute(isMuted: boolean): void {
    this.isMuted = isMuted;
    this.#storage.set('muted', String(isMuted));
  }

  progressText(): string {
    this.readAll();
    const progress: z.input<typeof progressSchema> = {
      ...{ format: 'levelproof-progress', formatVersion: 1, pack: this.#pack.id },
      clears: [...this.cleared].map(([id, coins]) => [id, coins, this.starsOf(id)]),
      spent: [...this.#spent],
      open: [...this.#opened],
    };
    return `${JSON.stringify(progress)}\n`;
  }

  /** Takes the better of both for each stage, so that loading a file loses nothing, and twice gains nothing. */
  addProgress(text: string): 'added' | 'unreadable' | 'foreign' {
    const progress = progressSchema.safeParse(jsonIn(text)).data;
    if (!progress) return 'unreadable';
    if (progress.pack !== this.#pack.id) return 'foreign';
    for (const [id, coins, stars] of progress.clears) this.#clear(id, coins, stars);
    for (const [id, coins] of progress.spent)
      this.#keepSpent(id, Math.max(coins, this.#spent.get(id) ?? 0));
    for (const id of progress.open) this.#openFrom(this.#places.get(id) ?? 0);
    return 'added';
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
    for (const [key, write] of this.#unstored) this.#write(key, write);
  }

  #read(key: string): void {
    const [, type, id] = /^([^/]*)\/?(.*)$/s.exec(key) ?? [];
    if (type === 'run') this.#runs.read(id);
    if (type === 'open') this.#opened.add(id);
    if (type === 'run' || type === 'open' || key === reserveKey || this.#unstored.has(key)) return;
    const text = this.#storage.get(key);
    if (text === null) return;
    const stored = jsonIn(text);
    const [coins, stars] = (type === 'clear' && clearSchema.safeParse(stored).data) || [0, 1];
    if (type === 'clear') this.#countClear(id, coins, stars);
    if (type === 'spent') this.#countSpent(id, coinsSchema.safeParse(stored).data ?? 0);
    if (type === 'muted') this.isMuted = stored === true;
    if (type === 'tester') this.tester = runSchema.shape.tester.safeParse(stored).data ?? '';
  }

  #clear(id: string, reward: number, stars: number): void {
    this.#read(`clear/${id}`);
    if (stars <= this.starsOf(id)) return;
    const coins = this.cleared.get(id) ?? reward;
    this.#countClear(id, coins, stars);
    this.#storage.remove(`open/${id}`);
    const put = (): boolean => this.#storage.set(`clear/${id}`, JSON.stringify([coins, stars]));
    this.#write(`clear/${id}`, () => put() || (this.#keepsRuns && this.#reserve() && put()));
    this.#openFrom(this.#places.get(id) ?? 0);
    this.#firstUncleared = this.#openFrom(this.#firstUncleared);
  }

  #countClear(id: string, coins: number, stars: number): void {
    this.#balance += coins - (this.cleared.get(id) ?? 0);
    this.cleared.set(id, coins);
    this.#stars.set(id, stars);
  }

  #keepSpent(id: string, coins: number): void {
    this.#countSpent(id, coins);
    this.#write(`spent/${id}`, () => this.#storage.set(`spent/${id}`, String(coins)));
  }

  #countSpent(id: string, coins: number): void {
    this.#balance -= coins - (this.#spent.get(id) ?? 0);
    this.#spent.set(id, coins);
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
  #write(key: string, write: () => boolean): void {
    const dropSpare = (outcome: Run['outcome']) => (): void => {
      const spare = this.#runs.where((run) => run.outcome === outcome && this.#isSpare(run));
      for (const { id } of spare) if (key !== `run/${id}`) this.#removeRun(id);
    };
    const ways = [dropSpare('solved'), () => this.#runs.packAll(), dropSpare('unfinished')];
    let fits = write();
    for (const makeRoom of ways) {
      if (fits || this.#storage.isRefused) break;
      makeRoom();
      fits = write();
    }
    if (fits) this.#unstored.delete(key);
    else this.#unstored.set(key, write);
  }
}
