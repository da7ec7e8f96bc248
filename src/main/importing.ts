import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { Cancelled, messageOf } from '../engine/errors.ts';
import type { Level } from '../engine/level.ts';
import { counted } from '../engine/words.ts';
import { placed, placeOf, type SourcedReading } from '../host/inputs.ts';
import type { WorkOptions } from '../host/pool.ts';
import type { StoredLevel } from '../ipc/catalogue.ts';
import type { ImportResult } from '../ipc/imports.ts';
import { titleOf } from '../ipc/titles.ts';
import type { Catalogue } from './catalogue/catalogue.ts';
import { puzzleKeyOf } from './catalogue/keys.ts';

/** More levels than this are written here, not handed to the window. */
const mostHandedBack = 100;
export const mostReported = 200;
const turnMilliseconds = 10;

export type Readings = Iterable<SourcedReading> | AsyncIterable<SourcedReading>;

export interface ImportOptions extends WorkOptions {
  catalogue: Catalogue;
  /** A level that is pasted by itself is wanted even if the catalogue has its puzzle. */
  isPasted?: boolean;
  /** Ids that are spoken for, though not yet in the catalogue. */
  takenIds?: ReadonlySet<string>;
}

/**
 * Sorts readings into levels, duplicates and failures. No level gets an id that is in use, so
 * adding them overwrites nothing. Once some are stored, an early end is told in the result.
 */
export async function importLevels(
  readings: Readings,
  options: ImportOptions,
): Promise<ImportResult> {
  const intake = new Intake(options);
  try {
    for await (const reading of readings) await intake.take(reading);
    return await intake.finish();
  } catch (error) {
    return intake.abandon(error);
  }
}

class Capped<Item> {
  readonly items: Item[] = [];
  count = 0;

  add(item: Item): void {
    if (this.count++ < mostReported) this.items.push(item);
  }

  /** A sentence on those past the cap, if there are any. */
  rest(noun: string): string[] {
    const more = this.count - this.items.length;
    return more > 0 ? [`${counted(more, `more ${noun} is`, `more ${noun}s are`)} not listed.`] : [];
  }
}

class Intake {
  readonly #options: ImportOptions;
  /** By puzzle key. Whatever has left here is found in the catalogue. */
  readonly #waiting = new Map<string, StoredLevel>();
  readonly #waitingIds = new Set<string>();
  readonly #duplicates = new Capped<{ place: string; id: string; title: string }>();
  readonly #notes = new Capped<string>();
  readonly #failures = new Capped<string>();
  #first: SourcedReading | undefined;
  #read = 0;
  #stored = 0;
  #turnBegan = performance.now();

  constructor(options: ImportOptions) {
    this.#options = options;
  }

  async take(reading: SourcedReading): Promise<void> {
    this.#first ??= reading;
    this.#read++;
    if ('error' in reading) this.#failures.add(placed(reading, reading.error));
    else {
      const key = puzzleKeyOf(reading.level);
      const twin = this.#waiting.get(key) ?? this.#options.catalogue.levelWithPuzzle(key);
      if (twin)
        this.#duplicates.add({
          place: placeOf(reading),
          id: twin.id,
          title: titleOf(twin),
        });
      else this.#accept(reading, key);
    }
    if (this.#waiting.size > mostHandedBack) await this.#store();
    else if (performance.now() - this.#turnBegan > turnMilliseconds) await this.#giveWay();
  }

  async finish(): Promise<ImportResult> {
    if (this.#stored > 0) await this.#store();
    const first = this.#first;
    const [twin] = this.#duplicates.items;
    if (!(this.#options.isPasted && this.#read === 1 && twin && first && 'level' in first)) {
      return this.#result();
    }
    this.#accept(first, '');
    this.#notes.add(`The catalogue has the same puzzle already, as “${twin.title}”.`);
    return { ...this.#result(), duplicates: [] };
  }

  abandon(error: unknown): ImportResult {
    if (this.#stored === 0) throw error;
    const result = { ...this.#result(), levels: [] };
    const kept = `The ${counted(this.#stored, 'level')} added by then will stay.`;
    if (error instanceof Cancelled) result.notes.unshift(`The import was cancelled. ${kept}`);
    else result.failures.unshift(`The import stopped: ${messageOf(error)} ${kept}`);
    return result;
  }

  #accept(reading: Extract<SourcedReading, { level: Level }>, key: string): void {
    const { level, notes } = reading;
    for (const note of notes) this.#notes.add(placed(reading, note));
    let { id = randomUUID() } = level;
    const { catalogue, takenIds } = this.#options;
    if (this.#waitingIds.has(id) || takenIds?.has(id) || catalogue.hasId(id)) {
      this.#notes.add(
        placed(reading, `Another level has the id "${id}", so this one gets a new id.`),
      );
      id = randomUUID();
    }
    this.#waiting.set(key, { ...level, id });
    this.#waitingIds.add(id);
  }

  async #store(): Promise<void> {
    const { catalogue } = this.#options;
    const levels = [...this.#waiting.values()];
    while (levels.length > 0) {
      await this.#giveWay();
      this.#stored += catalogue.writeBriefly(() => {
        const level = levels.shift();
        if (!level) return false;
        // Another import may have taken the id while this level waited.
        catalogue.add(catalogue.hasId(level.id) ? { ...level, id: randomUUID() } : level);
        return true;
      });
    }
    this.#waiting.clear();
    this.#waitingIds.clear();
  }

  /** Lets main answer the window. */
  async #giveWay(): Promise<void> {
    this.#options.onProgress?.({ done: this.#read });
    await setImmediate();
    await this.#options.catalogue.atRest();
    if (this.#options.signal?.aborted) throw new Cancelled();
    this.#turnBegan = performance.now();
  }

  #result(): ImportResult {
    const [notes, duplicates, failures] = [this.#notes, this.#duplicates, this.#failures];
    return {
      levels: [...this.#waiting.values()],
      stored: this.#stored,
      duplicates: duplicates.items,
      notes: [...duplicates.rest('duplicate'), ...notes.items, ...notes.rest('note')],
      failures: [...failures.items, ...failures.rest('failure')],
    };
  }
}
