/** Analyses the level on screen, saved or not. It knows nothing of the catalogue. */
import type { Analysis } from '../../kit/analysis.ts';
import { Cancelled } from '../../kit/errors.ts';
import type { Level } from '../../kit/level.ts';
import { analysisKeyOf } from '../catalogue/keys.ts';

interface Listener {
  signal: AbortSignal;
  onPhase?(known: Partial<Analysis>): void;
}

export interface LiveLaneOptions {
  /** Analyses on a worker, and rejects once the signal aborts. */
  run(level: Level, listener: Listener): Promise<Analysis>;
  onAnswer(key: string, analysis: Analysis): void;
}

/** What the live lane has worked out lately, by analysis key, so that nothing is analysed twice. */
export interface RecentAnswers {
  known(key: string): Analysis | undefined;
  /** The answer that is being worked out. It gives `undefined` if it is cancelled or fails. */
  coming(key: string): Promise<Analysis | undefined> | undefined;
}

const recentLimit = 48;

export class LiveLane implements RecentAnswers {
  readonly #options: LiveLaneOptions;
  /** Least recently used first. */
  readonly #recent = new Map<string, Analysis>();
  #running: { key: string; controller: AbortController; answer: Promise<Analysis> } | undefined;

  constructor(options: LiveLaneOptions) {
    this.#options = options;
  }

  known(key: string): Analysis | undefined {
    return this.#recent.get(key);
  }

  coming(key: string): Promise<Analysis | undefined> | undefined {
    return this.#running?.key === key ? this.#running.answer.catch(() => undefined) : undefined;
  }

  /** Cancels the request before it. */
  async analyse(level: Level, { signal, onPhase }: Listener): Promise<Analysis> {
    this.#running?.controller.abort(new Cancelled());
    const key = analysisKeyOf(level);
    const known = this.known(key);
    if (known) return this.#remember(key, known);

    const controller = new AbortController();
    const either = AbortSignal.any([signal, controller.signal]);
    const answer = this.#options.run(level, { signal: either, onPhase });
    this.#running = { key, controller, answer };
    try {
      return this.#remember(key, await answer);
    } finally {
      if (this.#running?.answer === answer) this.#running = undefined;
    }
  }

  #remember(key: string, analysis: Analysis): Analysis {
    this.#recent.delete(key);
    this.#recent.set(key, analysis);
    const [oldest] = this.#recent.keys();
    if (this.#recent.size > recentLimit) this.#recent.delete(oldest);
    this.#options.onAnswer(key, analysis);
    return analysis;
  }
}
