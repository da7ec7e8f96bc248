/**
 * Gives every stored level a status, in the background. It commits in batches and keeps no walks,
 * which would be most of the file. What the live lane knows or is working out is not analysed again.
 */
import type { Change, LevelSummary } from '../../ipc/catalogue.ts';
import type { Analysis } from '../../kit/analysis.ts';
import { Cancelled, messageOf } from '../../kit/errors.ts';
import type { Level } from '../../kit/level.ts';
import type { Outcome } from '../catalogue/analyses.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';

export interface AnalyserOptions {
  catalogue: Catalogue;
  /** What the live lane knows or is working out for this analysis key. */
  liveAnswer(key: string): Promise<Analysis | undefined>;
  /** Analyses on a worker, and rejects once the signal aborts. */
  background(level: Level, listener: { signal: AbortSignal }): Promise<Analysis>;
  onAnalysed(levels: LevelSummary[]): void;
  /** A stored level could not be analysed, or its analysis could not be stored. */
  onFault(error: unknown): void;
}

interface Run {
  key: string;
  controller: AbortController;
}

const batchMilliseconds = 80;
const batchLimit = 40;
/** How long the background lane rests after the file has refused a write. */
const restMilliseconds = 30_000;

export class Analyser {
  readonly #options: AnalyserOptions;
  /** By analysis key. The background lane tries each once, so that a bad level cannot hold up the rest. */
  readonly #failures = new Map<string, Outcome>();
  /** The background lane's answers that wait for the next commit. */
  readonly #unstored = new Map<string, Outcome>();
  readonly #unannounced = new Set<string>();
  #batchTimer: NodeJS.Timeout | undefined;
  #restTimer: NodeJS.Timeout | undefined;
  #background: Run | undefined;
  #closed = false;

  constructor(options: AnalyserOptions) {
    this.#options = options;
  }

  /** Takes the live lane's answer, if it is for a level whose analysis had failed. */
  async replaceFailure(key: string): Promise<void> {
    const analysis = this.#failures.has(key) && (await this.#options.liveAnswer(key));
    if (!analysis) return;
    this.#failures.delete(key);
    this.#queue(key, analysis);
  }

  /** Commits changes, and queues the levels that they leave without a status. */
  commit(changes: readonly Change[]): LevelSummary[] {
    const { catalogue } = this.#options;
    const summaries = catalogue.apply(changes);
    if (this.#background && !catalogue.awaitsAnalysis(this.#background.key)) {
      this.#background.controller.abort(new Cancelled());
    }
    this.catchUp();
    return summaries;
  }

  /** Starts the background lane, which runs until every stored level has a status. */
  catchUp(): void {
    if (this.#background || this.#restTimer || this.#closed) return;
    const next = this.#options.catalogue.nextUnanalysed([...this.#unstored.keys()]);
    if (next) this.#analyseStored(next.key, next.level).catch(this.#options.onFault);
    if (!next || this.#unstored.size >= batchLimit) this.#storeBatch();
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#batchTimer);
    clearTimeout(this.#restTimer);
    this.#background?.controller.abort(new Cancelled());
  }

  async #analyseStored(key: string, level: Level): Promise<void> {
    const controller = new AbortController();
    this.#background = { key, controller };
    try {
      const { signal } = controller;
      const { liveAnswer, background } = this.#options;
      const known = (await liveAnswer(key)) ?? this.#failures.get(key);
      this.#queue(key, known ?? (await background(level, { signal })));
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

  #storeBatch(): void {
    const batch = new Map(this.#unstored);
    this.#unstored.clear();
    if (batch.size === 0 || this.#closed) return;
    try {
      for (const id of this.#options.catalogue.storeStatuses(batch)) this.#unannounced.add(id);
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
    if (this.#closed) return;
    this.#storeBatch();
    const ids = [...this.#unannounced];
    this.#unannounced.clear();
    this.#batchTimer = undefined;
    try {
      const analysed = this.#options.catalogue.summaries(ids).filter(({ status }) => status);
      if (analysed.length > 0) this.#options.onAnalysed(analysed);
    } catch (error) {
      // Thrown from a timer, a fault of the file would end the thread.
      this.#options.onFault(error);
    }
  }
}
