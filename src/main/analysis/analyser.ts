/**
 * Analyses levels in two lanes that share one cache. The live lane serves the level on screen, and
 * its newest request cancels the older. The background lane gives every stored level a status.
 * It commits in batches and keeps no walks, which would be most of the file.
 * A puzzle is never in both lanes at once.
 */
import type { Change, LevelSummary } from '../../ipc/catalogue.ts';
import type { Analysis } from '../../kit/analysis.ts';
import { Cancelled, messageOf } from '../../kit/errors.ts';
import type { Level } from '../../kit/level.ts';
import type { Outcome } from '../catalogue/analyses.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import { analysisKeyOf } from '../catalogue/keys.ts';

export interface Listener {
  signal: AbortSignal;
  onPhase?(known: Partial<Analysis>): void;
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
/** How long the background lane rests after the file has refused a write. */
const restMilliseconds = 30_000;

export class Analyser {
  readonly #options: AnalyserOptions;
  /** Least recently used first. The previews of a drag get no further than this. */
  readonly #recent = new Map<string, Analysis>();
  /** By analysis key. The background lane tries each once, so that a bad level cannot hold up the rest. */
  readonly #failures = new Map<string, Outcome>();
  /** The background lane's answers that wait for the next commit. */
  readonly #unstored = new Map<string, Outcome>();
  readonly #unannounced = new Set<string>();
  #batchTimer: NodeJS.Timeout | undefined;
  #restTimer: NodeJS.Timeout | undefined;
  #live: Run | undefined;
  #background: Run | undefined;
  #closed = false;

  constructor(options: AnalyserOptions) {
    this.#options = options;
  }

  /** The live lane. */
  async analyse(level: Level, { signal, onPhase }: Listener): Promise<Analysis> {
    const key = analysisKeyOf(level);
    this.#live?.controller.abort(new Cancelled());
    const cached = this.#recent.get(key) ?? this.#options.catalogue.analysis(key);
    if (cached) return this.#remember(key, cached);

    const run = { key, controller: new AbortController() };
    this.#live = run;
    if (this.#background?.key === key) this.#background.controller.abort(new Cancelled());
    try {
      const either = AbortSignal.any([signal, run.controller.signal]);
      const analysis = await this.#options.live(level, { signal: either, onPhase });
      this.#failures.delete(key);
      this.#store(key, this.#remember(key, analysis));
      if (either.aborted) throw new Cancelled();
      return analysis;
    } finally {
      if (this.#live === run) this.#live = undefined;
      this.catchUp();
    }
  }

  /** Commits changes together with the analyses that are already known, and queues the others. */
  async commit(changes: readonly Change[]): Promise<LevelSummary[]> {
    const { catalogue } = this.#options;
    const summaries = await catalogue.applyInSlices(changes, (key) => this.#recent.get(key));
    if (this.#closed) return summaries;
    if (this.#background && !catalogue.awaitsAnalysis(this.#background.key)) {
      this.#background.controller.abort(new Cancelled());
    }
    this.catchUp();
    return summaries;
  }

  /** Starts the background lane, which runs until every stored level has a status. */
  catchUp(): void {
    if (this.#background || this.#restTimer || this.#closed) return;
    if (this.#putOff(() => this.catchUp())) return;
    const skipped = [...this.#unstored.keys()];
    if (this.#live) skipped.push(this.#live.key);
    const next = this.#options.catalogue.nextUnanalysed(skipped);
    if (next) this.#analyseStored(next.key, next.level).catch(this.#options.onFault);
    if (!next || this.#unstored.size >= batchLimit) this.#storeBatch();
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#batchTimer);
    clearTimeout(this.#restTimer);
    for (const run of [this.#live, this.#background]) run?.controller.abort(new Cancelled());
  }

  async #analyseStored(key: string, level: Level): Promise<void> {
    const controller = new AbortController();
    this.#background = { key, controller };
    try {
      const { signal } = controller;
      this.#queue(
        key,
        await (this.#failures.get(key) ?? this.#options.background(level, { signal })),
      );
    } catch (error) {
      if (!controller.signal.aborted) {
        const outcome = { failure: messageOf(error) };
        this.#failures.set(key, outcome);
        this.#queue(key, outcome);
        this.#options.onFault(error);
      }
    }
    this.#background = undefined;
    this.catchUp();
  }

  #queue(key: string, outcome: Outcome): void {
    this.#unstored.set(key, outcome);
    this.#announceSoon();
  }

  /** Whether a long commit is under way, in which case `work` is done after it. */
  #putOff(work: () => void): boolean {
    const { catalogue, onFault } = this.#options;
    if (catalogue.isCommitting) catalogue.atRest().then(work).catch(onFault);
    return catalogue.isCommitting;
  }

  #remember(key: string, analysis: Analysis): Analysis {
    this.#recent.delete(key);
    this.#recent.set(key, analysis);
    const [oldest] = this.#recent.keys();
    if (this.#recent.size > recentLimit) this.#recent.delete(oldest);
    return analysis;
  }

  #store(key: string, analysis: Analysis): void {
    if (this.#putOff(() => this.#store(key, analysis))) return;
    this.#write(() => this.#options.catalogue.storeAnalysis(key, analysis));
  }

  #storeBatch(): void {
    const batch = new Map(this.#unstored);
    this.#unstored.clear();
    if (batch.size === 0) return;
    this.#write(() => this.#options.catalogue.storeStatuses(batch));
  }

  #write(write: () => string[]): void {
    if (this.#closed) return;
    try {
      for (const id of write()) this.#unannounced.add(id);
      if (this.#unannounced.size > 0) this.#announceSoon();
    } catch (error) {
      this.#options.onFault(error);
      this.#restTimer ??= setTimeout(() => this.#endRest(), restMilliseconds);
    }
  }

  #endRest(): void {
    this.#restTimer = undefined;
    try {
      this.catchUp();
    } catch (error) {
      this.#options.onFault(error);
    }
  }

  #announceSoon(): void {
    if (!this.#closed) this.#batchTimer ??= setTimeout(() => this.#announce(), batchMilliseconds);
  }

  /** Reads the summaries only now, so that a batch never takes back an edit made meanwhile. */
  #announce(): void {
    if (this.#closed || this.#putOff(() => this.#announce())) return;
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
