import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { sortedJsonOf } from '../../core/puzzle.ts';
import { placed, placeOf, type SourcedReading } from '../../host/read/inputs.ts';
import type { WorkOptions } from '../../host/workers/pool.ts';
import type { StoredLevel } from '../../ipc/catalogue.ts';
import type { Duplicate, ImportResult } from '../../ipc/imports.ts';
import { titleOf } from '../../ipc/titles.ts';
import { Cancelled, messageOf } from '../../kit/errors.ts';
import type { Level } from '../../kit/level.ts';
import { counted, listed } from '../../kit/words.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import { puzzleKeyOf } from '../catalogue/keys.ts';

/** More levels than this are written here, not handed to the window. */
const mostHandedBack = 100;
export const mostReported = 200;
const mostVariants = 10_000;
const turnMilliseconds = 10;

export type Readings = Iterable<SourcedReading> | AsyncIterable<SourcedReading>;

type LevelReading = Extract<SourcedReading, { level: Level }>;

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
  readonly #duplicates = new Capped<Duplicate>();
  /** By their text, so that each is offered once. */
  readonly #variants = new Map<string, Level>();
  #unoffered = 0;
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
      const waiting = this.#waiting.get(key);
      const twins = waiting
        ? [waiting]
        : this.#options.catalogue.levelsWithPuzzle(key, reading.level.title);
      if (twins.length > 0) this.#leaveOut(reading, twins);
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
    return { ...this.#result(), duplicates: [], variants: [] };
  }

  abandon(error: unknown): ImportResult {
    if (this.#stored === 0) throw error;
    const result = { ...this.#result(), levels: [] };
    const kept = `The ${counted(this.#stored, 'level')} added by then will stay.`;
    if (error instanceof Cancelled) result.notes.unshift(`The import was cancelled. ${kept}`);
    else result.failures.unshift(`The import stopped: ${messageOf(error)} ${kept}`);
    return result;
  }

  #leaveOut(reading: LevelReading, twins: readonly StoredLevel[]): void {
    const { level } = reading;
    // An id that is in use could not be kept anyway.
    const own = Object.keys(level).filter((name) => name !== 'id' || this.#isFree(level.id));
    const differencesFrom = (twin: Level): string[] =>
      own.filter(
        (name) => level[name] !== undefined && !isDeepStrictEqual(level[name], twin[name]),
      );
    const twin = twins.find((each) => differencesFrom(each).length === 0) ?? twins[0];
    const differences = differencesFrom(twin).sort();
    const duplicate = { place: placeOf(reading), id: twin.id, title: titleOf(twin) };
    if (differences.length === 0) return this.#duplicates.add(duplicate);
    this.#duplicates.add({ ...duplicate, differsIn: listed(differences) });
    if (this.#variants.size < mostVariants) this.#variants.set(sortedJsonOf(level), level);
    else this.#unoffered++;
  }

  #isFree(id: string | undefined): boolean {
    const { catalogue, takenIds } = this.#options;
    return (
      id !== undefined && !(this.#waitingIds.has(id) || takenIds?.has(id) || catalogue.hasId(id))
    );
  }

  #accept(reading: LevelReading, key: string): void {
    const { level, notes } = reading;
    for (const note of notes) this.#notes.add(placed(reading, note));
    let { id = randomUUID() } = level;
    if (!this.#isFree(id)) {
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
    await this.#giveWay();
    // Another import may have taken an id while its level waited.
    const levels = [...this.#waiting.values()].map((level) =>
      catalogue.hasId(level.id) ? { ...level, id: randomUUID() } : level,
    );
    catalogue.apply(levels.map((level) => ({ type: 'putLevel', level })));
    this.#stored += levels.length;
    this.#waiting.clear();
    this.#waitingIds.clear();
  }

  /** Lets main answer the window. */
  async #giveWay(): Promise<void> {
    this.#options.onProgress?.({ done: this.#read });
    await setImmediate();
    if (this.#options.signal?.aborted) throw new Cancelled();
    this.#turnBegan = performance.now();
  }

  #result(): ImportResult {
    const [notes, duplicates, failures] = [this.#notes, this.#duplicates, this.#failures];
    const ids = new Set<string | undefined>();
    const variants = [...this.#variants.values()].map((level) => {
      const id = this.#isFree(level.id) && !ids.has(level.id) ? level.id : randomUUID();
      ids.add(id);
      return { ...level, id };
    });
    const more = counted(this.#unoffered, 'more duplicate differs', 'more duplicates differ');
    const unoffered = this.#unoffered > 0 ? [`${more}. Add those offered, then import again.`] : [];
    return {
      levels: [...this.#waiting.values()],
      stored: this.#stored,
      duplicates: duplicates.items,
      variants,
      notes: [...duplicates.rest('duplicate'), ...unoffered, ...notes.items, ...notes.rest('note')],
      failures: [...failures.items, ...failures.rest('failure')],
    };
  }
}
