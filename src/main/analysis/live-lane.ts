/** Analyses the level on screen, saved or not. It knows nothing of the catalogue. */
import type { RunOptions, WorkerPool } from '../../host/workers/pool.ts';
import type { Analysis } from '../../kit/analysis.ts';
import { Cancelled } from '../../kit/errors.ts';
import type { Level } from '../../kit/level.ts';
import { keyOfFields } from './analysis-key.ts';

export interface LiveLaneOptions {
  pool: Pick<WorkerPool, 'run'>;
  onAnswer(key: string): void;
}

const recentLimit = 48;
const cancelled = new Cancelled();

/** Each request cancels the one before it. */
export class LiveLane {
  /** By kind, from the catalogue's thread, since main loads no kind. */
  analysedFields = new Map<string, string[] | undefined>();
  readonly #options: LiveLaneOptions;
  /** Least recently used first. */
  readonly #recent = new Map<string, Analysis>();
  #latest = new AbortController();
  #running: { key: string; answer: Promise<Analysis> } | undefined;

  constructor(options: LiveLaneOptions) {
    this.#options = options;
  }

  known(key: string): Analysis | undefined {
    return this.#recent.get(key);
  }

  /** The answer that is being worked out. It gives `undefined` if it is cancelled or fails. */
  coming(key: string): Promise<Analysis | undefined> | undefined {
    return this.#running?.key === key ? this.#running.answer.catch(() => undefined) : undefined;
  }

  /** A draft's verdict. Only the worker reads the two texts. */
  judge(json: string): Promise<string> {
    return this.#options.pool.run('judge', json, { signal: this.#takeOver() });
  }

  async analyse(level: Level, { signal, onPhase }: RunOptions): Promise<Analysis> {
    const latest = this.#takeOver();
    const key = keyOfFields(level, this.analysedFields.get(level.kind));
    const known = this.known(key);
    if (known) return this.#remember(key, known);

    const either = signal ? AbortSignal.any([signal, latest]) : latest;
    const answer = this.#options.pool.run('analyse', { level }, { signal: either, onPhase });
    this.#running = { key, answer };
    try {
      return this.#remember(key, await answer);
    } finally {
      if (this.#running?.answer === answer) this.#running = undefined;
    }
  }

  #takeOver(): AbortSignal {
    this.#latest.abort(cancelled);
    this.#latest = new AbortController();
    return this.#latest.signal;
  }

  #remember(key: string, analysis: Analysis): Analysis {
    this.#recent.delete(key);
    this.#recent.set(key, analysis);
    const [oldest] = this.#recent.keys();
    if (this.#recent.size > recentLimit) this.#recent.delete(oldest);
    this.#options.onAnswer(key);
    return analysis;
  }
}
