/**
 * A player's progress in one pack. Each run and each clear has a key of its own, so a move writes
 * little, damage to one loses no other, and two tabs keep each other's stages.
 */
import { z } from 'zod';
import { runSchema, type Run } from '../../engine/playtest/run.ts';

type Store = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem'>;

const coinsSchema = z.int().min(0);

export class Saves {
  tester = '';
  /** The coins won, by the id of each cleared stage. */
  readonly cleared = new Map<string, number>();
  /** False once something could not be stored. It is then kept until the page closes. */
  isLasting = true;
  readonly #runs = new Map<string, Run>();
  readonly #prefix: string;
  readonly #openStore: () => Store;

  /** A browser that refuses storage throws at the mere mention of it, hence `openStore`. */
  constructor(packId: string, openStore: () => Store) {
    this.#prefix = `levelproof/${JSON.stringify(packId)}/`;
    this.#openStore = openStore;
    try {
      const store = openStore();
      for (let index = 0; index < store.length; index++) {
        const key = store.key(index);
        if (!key?.startsWith(this.#prefix)) continue;
        this.#restore(key.slice(this.#prefix.length), jsonIn(store.getItem(key)));
      }
    } catch {
      this.isLasting = false;
    }
  }

  /** The oldest first. */
  get runs(): Run[] {
    return [...this.#runs.values()].sort((a, b) => a.startedAt.localeCompare(b.startedAt));
  }

  get coins(): number {
    return [...this.cleared.values()].reduce((sum, coins) => sum + coins, 0);
  }

  /** The newest run of exactly this level: one of an earlier edition would not replay on it. */
  lastRunOf(level: Run['level']): Run | undefined {
    const wanted = canonical(level);
    return this.runs.findLast(
      (run) => run.level.id === level.id && canonical(run.level) === wanted,
    );
  }

  /** Only a stage's first solve wins its reward. */
  keep(run: Run, reward: number): void {
    if (run.outcome === 'solved' && !this.cleared.has(run.level.id)) {
      this.cleared.set(run.level.id, reward);
      this.#write(`clear/${run.level.id}`, reward);
    }
    this.#runs.set(run.id, run);
    this.#write(`run/${run.id}`, run);
  }

  /** Also signs the runs that were played without a name, or under the one that this replaces. */
  nameTester(tester: string): void {
    for (const run of this.runs.filter((each) => ['', this.tester].includes(each.tester))) {
      const signed = { ...run, tester, version: run.version + 1 };
      this.#runs.set(run.id, signed);
      this.#write(`run/${run.id}`, signed);
    }
    this.tester = tester;
    this.#write('tester', tester);
  }

  #restore(key: string, value: unknown): void {
    if (key === 'tester') this.tester = runSchema.shape.tester.safeParse(value).data ?? '';
    if (key.startsWith('clear/')) {
      this.cleared.set(key.slice('clear/'.length), coinsSchema.safeParse(value).data ?? 0);
    }
    const run = key.startsWith('run/') && runSchema.safeParse(value).data;
    if (run) this.#runs.set(run.id, run);
  }

  #write(key: string, value: unknown): void {
    try {
      this.#openStore().setItem(this.#prefix + key, JSON.stringify(value));
    } catch {
      this.isLasting = false;
    }
  }
}

function jsonIn(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

/** Parsing a run moves its level's `kind` and `id` to the front. */
function canonical({ kind, id, ...fields }: Run['level']): string {
  return JSON.stringify([kind, id, fields]);
}
