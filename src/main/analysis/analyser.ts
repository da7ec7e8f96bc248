/**
 * Analyses levels in two lanes that share one cache. The live lane serves the level on screen, and
 * its newest request cancels the older. The background lane gives every stored level a status.
 * It commits in batches and keeps no walks, which would be most of the file.
 * A puzzle is never in both lanes at once.
 */
import type { Analysis } from '../../engine/analysis.ts';
import { Cancelled } from '../../engine/errors.ts';
import type { Level } from '../../engine/level.ts';
import type { Change, LevelSummary } from '../../ipc/catalogue.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import { puzzleKeyOf } from '../catalogue/puzzle-key.ts';

export interface Listener {
  signal: AbortSignal;
  onStage?(known: Partial<Analysis>): void;
}

/** Analyses on a worker, and rejects once the signal aborts. */
export type Lane = (level: Level, listener: Listener) => Promise<Analysis>;

export interface AnalyserOptions {
  catalogue: Catalogue;
  live: Lane;
  background: Lane;
  onAnalysed(levels: LevelSummary[]): void;
  /** A stored level could not be analysed, or its analysis could not be stored. */
  onFault(error: unknown): void;
}

interface Run {
  key: string;
  controller: AbortController;
}

const recentLimit = 48;
const batchMilliseconds = 80;
const batchLimit = 40;

export class Analyser {
  readonly #options: AnalyserOptions;
  /** Least recently used first. The previews of a drag get no further than this. */
  readonly #recent = new Map<string, Analysis>();
  /** Not tried again until the next start, so that one bad level cannot hold up the rest. */
  readonly #faultyKeys = new Set<string>();
  /** The background lane's answers that wait for the next commit. */
  readonly #unstored = new Map<string, Analysis>();
  readonly #unannounced = new Set<string>();
  #batchTimer: NodeJS.Timeout | undefined;
  #live: Run | undefined;
  #background: Run | undefined;
  #closed = false;

  constructor(options: AnalyserOptions) {
    this.#options = options;
  }

  /** The live lane. */
  async analyse(level: Level, { signal, onStage }: Listener): Promise<Analysis> {
    const key = puzzleKeyOf(level);
    this.#live?.controller.abort(new Cancelled());
    const cached = this.#recent.get(key) ?? this.#options.catalogue.analysis(key);
    if (cached) return this.#remember(key, cached);

    const run = { key, controller: new AbortController() };
    this.#live = run;
    if (this.#background?.key === key) this.#background.controller.abort(new Cancelled());
    try {
      const either = AbortSignal.any([signal, run.controller.signal]);
      const analysis = await this.#options.live(level, { signal: either, onStage });
      this.#store(key, this.#remember(key, analysis));
      if (either.aborted) throw new Cancelled();
      return analysis;
    } finally {
      if (this.#live === run) this.#live = undefined;
      this.catchUp();
    }
  }

  /** Commits changes together with the analyses that are already known, and queues the others. */
  commit(changes: readonly Change[]): LevelSummary[] {
    const { catalogue } = this.#options;
    const summaries = catalogue.apply(changes, (key) => this.#recent.get(key));
    if (this.#background && !catalogue.awaitsAnalysis(this.#background.key)) {
      this.#background.controller.abort(new Cancelled());
    }
    this.catchUp();
    return summaries;
  }

  /** Starts the background lane, which runs until every stored level has a status. */
  catchUp(): void {
    if (this.#background || this.#closed) return;
    const skipped = [...this.#faultyKeys, ...this.#unstored.keys()];
    if (this.#live) skipped.push(this.#live.key);
    const next = this.#options.catalogue.nextUnanalysed(skipped);
    if (next) this.#analyseStored(next.key, next.level).catch(this.#options.onFault);
    if (!next || this.#unstored.size >= batchLimit) this.#storeBatch();
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#batchTimer);
    for (const run of [this.#live, this.#background]) run?.controller.abort(new Cancelled());
  }

  async #analyseStored(key: string, level: Level): Promise<void> {
    const controller = new AbortController();
    this.#background = { key, controller };
    try {
      this.#unstored.set(key, await this.#options.background(level, { signal: controller.signal }));
      this.#announceSoon();
    } catch (error) {
      if (!controller.signal.aborted) this.#giveUp([key], error);
    }
    this.#background = undefined;
    this.catchUp();
  }

  #remember(key: string, analysis: Analysis): Analysis {
    this.#recent.delete(key);
    this.#recent.set(key, analysis);
    const [oldest] = this.#recent.keys();
    if (this.#recent.size > recentLimit) this.#recent.delete(oldest);
    return analysis;
  }

  #store(key: string, analysis: Analysis): void {
    this.#write([key], () => this.#options.catalogue.storeAnalysis(key, analysis));
  }

  #storeBatch(): void {
    const batch = new Map(this.#unstored);
    this.#unstored.clear();
    if (batch.size === 0) return;
    this.#write([...batch.keys()], () => this.#options.catalogue.storeStatuses(batch));
  }

  #write(keys: readonly string[], write: () => string[]): void {
    if (this.#closed) return;
    try {
      for (const id of write()) this.#unannounced.add(id);
      if (this.#unannounced.size > 0) this.#announceSoon();
    } catch (error) {
      this.#giveUp(keys, error);
    }
  }

  #giveUp(keys: readonly string[], error: unknown): void {
    for (const key of keys) this.#faultyKeys.add(key);
    this.#options.onFault(error);
  }

  #announceSoon(): void {
    if (!this.#closed) this.#batchTimer ??= setTimeout(() => this.#announce(), batchMilliseconds);
  }

  /** Reads the summaries only now, so that a batch never takes back an edit made meanwhile. */
  #announce(): void {
    this.#storeBatch();
    const ids = [...this.#unannounced];
    this.#unannounced.clear();
    this.#batchTimer = undefined;
    try {
      const analysed = this.#options.catalogue.summaries(ids).filter(({ status }) => status);
      if (analysed.length > 0) this.#options.onAnalysed(analysed);
    } catch (error) {
      // Thrown from a timer, a fault of the file would be an uncaught exception in main.
      this.#options.onFault(error);
    }
  }
}
