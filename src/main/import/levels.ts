import { randomUUID } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { titleOf } from '../../core/registry.ts';
import { stageIdOf } from '../../host/pack/stage-names.ts';
import { placed, placeOf, type SourcedReading } from '../../host/read/inputs.ts';
import type { StoredLevel } from '../../ipc/catalogue.ts';
import type { Duplicate, ImportResult, ReadingQuestion } from '../../ipc/imports.ts';
import { registry } from '../../kinds/index.ts';
import { sortedJsonOf } from '../../kit/collections.ts';
import { Cancelled, messageOf } from '../../kit/errors.ts';
import type { Level } from '../../kit/level.ts';
import { counted, listed } from '../../kit/words.ts';
import { additionOf } from '../catalogue/catalogue.ts';
import { puzzleKeyOf } from '../catalogue/keys.ts';
import { importPack, packsAmong, resultOf, type ImportContext } from './packs.ts';

/** Other calls are answered between two commits of so many levels. */
const levelsPerCommit = 200;
const mostReported = 200;
const mostVariants = 10_000;
const mostQuestions = 20;
const turnMilliseconds = 10;

export type Readings = Iterable<SourcedReading> | AsyncIterable<SourcedReading>;

type LevelReading = Extract<SourcedReading, { level: Level }>;

export interface ImportOptions extends ImportContext {
  /** A level that is pasted by itself is wanted even if the catalogue has its puzzle. */
  isPasted?: boolean;
}

/**
 * Writes what is read, and gives all of it as one edit. A loose level never gets an id that is in
 * use, so it overwrites nothing. Once something is written, an early end is told in the result.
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
  readonly #storedIds: string[] = [];
  /** The stages of exported packs wait until all is read, and their ids are spoken for. */
  readonly #stages: SourcedReading[] = [];
  readonly #stageIds = new Set<string>();
  readonly #packResults: ImportResult[] = [];
  readonly #duplicates = new Capped<Duplicate>();
  /** By their text, so that each is offered once. */
  readonly #variants = new Map<string, Level>();
  #unoffered = 0;
  readonly #readings: ReadingQuestion[] = [];
  readonly #notes = new Capped<string>();
  readonly #failures = new Capped<string>();
  #first: SourcedReading | undefined;
  #read = 0;
  #turnBegan = performance.now();

  constructor(options: ImportOptions) {
    this.#options = options;
  }

  async take(reading: SourcedReading): Promise<void> {
    this.#first ??= reading;
    this.#read++;
    if (reading.pack) {
      this.#stages.push(reading);
      if ('level' in reading) this.#stageIds.add(stageIdOf(reading.level));
    } else if ('error' in reading) this.#askOrFail(reading);
    else {
      const key = puzzleKeyOf(reading.level);
      const waiting = this.#waiting.get(key);
      const twins = waiting
        ? [waiting]
        : this.#options.catalogue.levelsWithPuzzle(key, reading.level.title);
      if (twins.length > 0) this.#leaveOut(reading, twins);
      else this.#accept(reading, key);
    }
    const isFull = this.#waiting.size >= levelsPerCommit;
    if (isFull || performance.now() - this.#turnBegan > turnMilliseconds) await this.#giveWay();
    if (isFull) this.#store();
  }

  async finish(): Promise<ImportResult> {
    const first = this.#first;
    const [twin] = this.#duplicates.items;
    if (this.#options.isPasted && this.#read === 1 && twin && first && 'level' in first) {
      this.#accept(first, '');
      this.#notes.add(`The catalogue has the same puzzle already, as “${twin.title}”.`);
      this.#duplicates.items.length = this.#duplicates.count = 0;
      this.#variants.clear();
    }
    await this.#giveWay();
    this.#store();
    for (const incoming of packsAmong(this.#stages, (failure) => this.#failures.add(failure))) {
      this.#packResults.push(await importPack(incoming, this.#options));
    }
    return this.#result();
  }

  abandon(error: unknown): ImportResult {
    const result = this.#result();
    if (result.forward.length === 0) throw error;
    const kept = 'What was added by then stays, and Undo takes it back.';
    if (error instanceof Cancelled) result.notes.unshift(`The import was cancelled. ${kept}`);
    else result.failures.unshift(`The import stopped: ${messageOf(error)} ${kept}`);
    return result;
  }

  #askOrFail(reading: Exclude<SourcedReading, LevelReading>): void {
    if (!reading.options || this.#readings.length >= mostQuestions) {
      return this.#failures.add(placed(reading, reading.error));
    }
    const { catalogue, offer } = this.#options;
    const options = reading.options.map((option) => {
      const add = (): ImportResult =>
        resultOf(additionOf(catalogue.add([{ ...option.level, id: randomUUID() }])));
      return { ...option, offer: offer(add) };
    });
    this.#readings.push({ place: placeOf(reading), options });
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
    const duplicate = { place: placeOf(reading), id: twin.id, title: titleOf(registry, twin) };
    if (differences.length === 0) return this.#duplicates.add(duplicate);
    this.#duplicates.add({ ...duplicate, differsIn: listed(differences) });
    if (this.#variants.size < mostVariants) this.#variants.set(sortedJsonOf(level), level);
    else this.#unoffered++;
  }

  #isFree(id: string | undefined): boolean {
    if (id === undefined || this.#waitingIds.has(id) || this.#stageIds.has(id)) return false;
    return !this.#options.catalogue.hasId(id);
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

  #store(): void {
    const levels = [...this.#waiting.values()].map((level) => {
      if (!this.#stageIds.has(level.id)) return level;
      this.#notes.add(`A pack's stage has the id "${level.id}", so another level gets a new id.`);
      const id = randomUUID();
      for (const twin of this.#duplicates.items) if (twin.id === level.id) twin.id = id;
      return { ...level, id };
    });
    this.#storedIds.push(...this.#options.catalogue.add(levels));
    this.#waiting.clear();
    this.#waitingIds.clear();
  }

  /** Lets the thread answer the window. */
  async #giveWay(): Promise<void> {
    this.#options.onProgress?.({ done: this.#read });
    await setImmediate();
    if (this.#options.signal?.aborted) throw new Cancelled();
    this.#turnBegan = performance.now();
  }

  #result(): ImportResult {
    const [notes, duplicates, failures] = [this.#notes, this.#duplicates, this.#failures];
    const { catalogue, offer } = this.#options;
    const variants = [...this.#variants.values()];
    const addVariants = (): ImportResult => resultOf(additionOf(catalogue.add(variants)));
    const parts = [resultOf(additionOf(this.#storedIds)), ...this.#packResults];
    const more = counted(this.#unoffered, 'more duplicate differs', 'more duplicates differ');
    const unoffered = this.#unoffered > 0 ? [`${more}. Add those offered, then import again.`] : [];
    return {
      forward: parts.flatMap(({ forward }) => forward),
      backward: parts.toReversed().flatMap(({ backward }) => backward),
      looseIds: this.#storedIds,
      packs: parts.flatMap(({ packs }) => packs),
      questions: parts.flatMap(({ questions }) => questions),
      readings: this.#readings,
      duplicates: duplicates.items,
      variants:
        variants.length > 0 ? { offer: offer(addVariants), count: variants.length } : undefined,
      notes: [...duplicates.rest('duplicate'), ...unoffered, ...notes.items, ...notes.rest('note')],
      failures: [...failures.items, ...failures.rest('failure')],
    };
  }
}
