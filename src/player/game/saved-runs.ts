/** The runs of one pack, each under a key of its own, as this tab last read or wrote them. */
import { runSchema, type Run } from '../../core/playtest/run.ts';
import { jsonIn, packed, type PackStorage } from './pack-storage.ts';

export class SavedRuns {
  readonly #storage: PackStorage;
  readonly #runs = new Map<string, Run>();
  /** What was last seen in storage, by run id, so that a run is parsed only when it has changed. */
  readonly #texts = new Map<string, string>();

  constructor(storage: PackStorage) {
    this.#storage = storage;
  }

  get count(): number {
    return this.#runs.size;
  }

  /** The oldest first. */
  where(test: (run: Run) => boolean): Run[] {
    return [...this.#runs.values()]
      .filter(test)
      .sort((a, b) => a.startedAt.localeCompare(b.startedAt));
  }

  /** The run with whatever another tab has added to it. */
  read(id: string): Run | undefined {
    const text = this.#storage.get(`run/${id}`);
    if (text === null) {
      if (this.#texts.delete(id)) this.#runs.delete(id);
    } else if (text !== this.#texts.get(id)) {
      this.#texts.set(id, text);
      const stored = runSchema.safeParse(jsonIn(text)).data;
      if (stored && stored.version > (this.#runs.get(id)?.version ?? -1))
        this.#runs.set(id, stored);
    }
    const clock = runSchema.shape.elapsed.safeParse(jsonIn(this.#storage.get(`clock/${id}`)));
    return this.#timed(id, clock.data ?? 0);
  }

  /** Gives false if it did not fit, and is in memory alone. */
  write(run: Run): boolean {
    this.#runs.set(run.id, run);
    this.#storage.remove(`clock/${run.id}`);
    const text = JSON.stringify(run);
    return this.#set(run.id, text) || this.#set(run.id, packed(text));
  }

  /** The clock has its own key, so that a tab that only ticks never writes over another's moves. */
  writeClock(id: string, elapsed: number): void {
    if (this.#timed(id, elapsed)) this.#storage.set(`clock/${id}`, String(elapsed));
  }

  remove(id: string): void {
    this.#runs.delete(id);
    this.#texts.delete(id);
    for (const key of ['run', 'clock']) this.#storage.remove(`${key}/${id}`);
  }

  /** Makes room and loses nothing. */
  packAll(): void {
    for (const [id, seen] of this.#texts) {
      if (!seen.startsWith('{')) continue;
      this.read(id);
      const text = this.#texts.get(id);
      if (text) this.#set(id, packed(text));
    }
  }

  #set(id: string, text: string): boolean {
    const fits = this.#storage.set(`run/${id}`, text);
    if (fits) this.#texts.set(id, text);
    return fits;
  }

  #timed(id: string, elapsed: number): Run | undefined {
    const run = this.#runs.get(id);
    if (run?.outcome === 'unfinished' && elapsed > run.elapsed) {
      this.#runs.set(id, { ...run, elapsed });
    }
    return this.#runs.get(id);
  }
}
