/** Reads a pack a page at a time, so that a long one never holds up other calls. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Entry } from '../../core/campaign/entry.ts';
import type { ReviewedStage } from '../../core/campaign/review.ts';
import { inOrder } from '../../host/workers/batch.ts';
import type { Pool, WorkOptions } from '../../host/workers/pool.ts';
import type { LevelSummary, Pack } from '../../ipc/catalogue.ts';
import { Cancelled } from '../../kit/errors.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';

const pageSize = 200;

export class StageReader {
  readonly #catalogue: Catalogue;
  readonly #pool: Pool;
  /** By level id. A review follows every edit, and most levels are then as they were. */
  readonly #fingerprints = new Map<string, { revision: number; fingerprint: string }>();

  constructor(catalogue: Catalogue, pool: Pool) {
    this.#catalogue = catalogue;
    this.#pool = pool;
  }

  /** With the ratings and techniques that are known by now. */
  async reviewed(pack: Pack, signal?: AbortSignal): Promise<ReviewedStage[]> {
    const stages: ReviewedStage[] = [];
    const lessons = this.#catalogue.lessonsIn(pack.id);
    for await (const page of this.#pages(pack, signal)) {
      await this.#learnFingerprints(page, signal);
      for (const summary of page) {
        const fingerprint = this.#fingerprints.get(summary.id)?.fingerprint ?? summary.id;
        const techniques = summary.status?.techniques ?? [];
        stages.push({
          ...entryFrom(summary),
          fingerprint,
          techniques,
          teaches: lessons.get(summary.id),
        });
      }
    }
    return stages;
  }

  /** Rates the levels that background analysis has not reached yet. */
  async rated(pack: Pack, options: WorkOptions): Promise<Entry[]> {
    const pinned = new Set(pack.pinned);
    const lessons = this.#catalogue.lessonsIn(pack.id);
    const entries: Entry[] = [];
    const waiting: Entry[] = [];
    for await (const page of this.#pages(pack, options.signal)) {
      for (const summary of page) {
        const entry = {
          ...entryFrom(summary),
          isPinned: pinned.has(summary.id),
          teaches: lessons.get(summary.id),
        };
        entries.push(entry);
        if (!summary.status) waiting.push(entry);
      }
    }
    const rate = async ({ id }: Entry, signal: AbortSignal): Promise<Partial<Entry>> => {
      const [level] = this.#catalogue.levels([id]);
      return level ? this.#pool.run('rate', level, { signal }) : {};
    };
    for await (const [rated, entry] of inOrder(waiting, this.#pool, rate, options)) {
      Object.assign(entry, rated);
    }
    return entries;
  }

  async *#pages({ levelIds }: Pack, signal?: AbortSignal): AsyncGenerator<LevelSummary[]> {
    for (let start = 0; start < levelIds.length; start += pageSize) {
      if (start > 0) await nextTurn();
      if (signal?.aborted) throw new Cancelled();
      yield this.#catalogue.summaries(levelIds.slice(start, start + pageSize));
    }
  }

  async #learnFingerprints(page: LevelSummary[], signal?: AbortSignal): Promise<void> {
    const stale = page.filter(
      ({ id, revision }) => this.#fingerprints.get(id)?.revision !== revision,
    );
    if (stale.length === 0) return;
    const levels = this.#catalogue.levels(stale.map(({ id }) => id));
    const revisions = new Map(stale.map(({ id, revision }) => [id, revision]));
    const fingerprints = await this.#pool.run('fingerprints', levels, { signal });
    levels.forEach(({ id }, index) => {
      this.#fingerprints.set(id, {
        revision: revisions.get(id) ?? 0,
        fingerprint: fingerprints[index],
      });
    });
  }
}

function entryFrom({ id, kind, title, size, status }: LevelSummary): Entry {
  return {
    id,
    kind,
    size,
    title,
    rating: status?.rating ?? null,
    techniques: status?.techniques,
  };
}
