/** Turns what a person points at (files, folders, packs, pasted text) into levels. */
import { createReadStream, existsSync, realpathSync, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import { isUnrecognised, readLevelBytes } from '../../core/formats/read.ts';
import { usualEconomies, type Economy } from '../../core/pack/economy.ts';
import { settingsOf, type PackSettings } from '../../core/pack/settings.ts';
import { sourceOf } from '../../core/source/entries.ts';
import { registry } from '../../kinds/index.ts';
import { Cancelled, InputError } from '../../kit/errors.ts';
import type { Reading } from '../../kit/formats/format.ts';
import { refuseIfTooLarge } from '../../kit/formats/limits.ts';
import { causeOf, isCatalogueFile, refuseCatalogueBytes, refuseUnreadable } from '../files.ts';
import { looksLikePack, openPack, settingsIn } from '../pack/pack-folder.ts';
import { isZip, NoPackInZip, withUnzipped } from '../pack/pack-zip.ts';
import { isPage, withPagePack } from '../pack/single-page.ts';
import { readStageFile } from '../pack/stage-file.ts';
import { looksLikeSource, readSource } from '../source/folder.ts';
import type { WorkerPool, WorkOptions } from '../workers/pool.ts';
import { completeReading } from './complete.ts';

/** The exported pack, or the source folder, that a level is a stage of. */
export interface PackSource {
  id: string;
  name: string;
  shippedFields?: string[];
  economy: Economy;
  budget?: number;
  settings: PackSettings;
  hasWalks?: boolean;
  /** A source folder says all that there is to say of its pack. */
  isSource?: boolean;
  path: string;
}

/**
 * `source` is empty for pasted text. `line` is 0 where it would say nothing: for a fault of the whole
 * source, such as a missing file, and in a paste of one line.
 */
export type SourcedReading = Reading & { source: string; pack?: PackSource };

export interface ReadOptions extends WorkOptions {
  /** Hears of each file in a folder that is passed over because it is in no format of ours. */
  onSkipped?(path: string): void;
  /** A folder that is not entered when it lies within an input. */
  except?: string;
  /** Hears roughly what share of the input, from 0 to 1, has been given out. */
  onShare?(share: number): void;
}

type Context = ReadOptions & {
  pool: WorkerPool | undefined;
  entered: Set<string>;
  skipsPages?: boolean;
};
type Stream = AsyncGenerator<SourcedReading>;

/** "levels.txt:3", or for pasted text "Line 3". Empty for a paste of one line. */
export function placeOf({ source, line }: SourcedReading): string {
  if (line === 0) return source;
  return source === '' ? `Line ${line}` : `${source}:${line}`;
}

/** A message about a reading, after its place if it has one. */
export function placed(reading: SourcedReading, message: string): string {
  const place = placeOf(reading);
  return place === '' ? message : `${place}: ${message}`;
}

/**
 * Each input is a file, a folder, `-` for standard input, or a level as text. Every input gives at
 * least one reading, and a fault is a reading too. Parsing happens on `pool` when there is one.
 */
export async function readInputs(
  inputs: readonly string[],
  pool?: WorkerPool,
  options: ReadOptions = {},
): Promise<SourcedReading[]> {
  const readings: SourcedReading[] = [];
  for await (const reading of streamInputs(inputs, pool, options)) readings.push(reading);
  return readings;
}

/** Like `readInputs`, but holds one file at a time. */
export async function* streamInputs(
  inputs: readonly string[],
  pool?: WorkerPool,
  options: ReadOptions = {},
): Stream {
  for (const [index, input] of inputs.entries()) {
    const context = partOf({ ...options, pool, entered: new Set() }, index, inputs.length);
    yield* orFailure(input, readInput(input, context));
    options.onProgress?.({ done: index + 1, total: inputs.length });
  }
}

/** The text is never taken for the name of a file. */
export function streamText(text: string, pool: WorkerPool, options: ReadOptions): Stream {
  return readPasted('', text, { ...options, pool, entered: new Set() });
}

async function* readPasted(source: string, text: string, context: Context): Stream {
  const isOneLine = !/[\r\n]/.test(text.trim());
  for await (const reading of readBytes(source, Buffer.from(text), context)) {
    yield isOneLine || isUnrecognised(reading) ? { ...reading, line: 0 } : reading;
  }
}

/** For reading one of `count` equal parts of what `context` reads. */
function partOf(context: Context, index: number, count: number): Context {
  return { ...context, onShare: (share) => context.onShare?.((index + share) / count) };
}

async function* readInput(input: string, context: Context): Stream {
  if (input === '-') return yield* readStream('standard input', process.stdin, context);
  if (!existsSync(input)) {
    const source = input.length > 40 ? `${input.slice(0, 39)}…` : input;
    for await (const reading of readPasted(source.replace(/\s+/g, ' '), input, context)) {
      if (!isUnrecognised(reading) || !('error' in reading)) yield reading;
      else
        yield failure(
          input,
          `There is no such file or folder, nor is this a level. ${reading.error}`,
        );
    }
    return;
  }
  if (!statSync(input).isDirectory()) return yield* readFile(input, context);
  let isEmpty = true;
  for await (const reading of readFolder(input, context)) {
    isEmpty = false;
    yield reading;
  }
  if (isEmpty) yield failure(input, 'The folder holds no levels.');
}

async function* readFolder(folder: string, context: Context): Stream {
  // A link can lead back to a folder that has been read.
  const real = realpathSync(folder);
  if (context.entered.has(real)) return;
  context.entered.add(real);
  if (looksLikeSource(folder)) return yield* readSourceFolder(folder);
  if (looksLikePack(folder)) return yield* await readPack(folder, context);

  const naturally = new Intl.Collator('en', { numeric: true });
  const names = (await readdir(folder)).filter((name) => !/^(\.|node_modules$)/.test(name));
  for (const [index, name] of names.sort().sort(naturally.compare).entries()) {
    const path = join(folder, name);
    if (context.except !== undefined && resolve(path) === resolve(context.except)) continue;
    yield* orFailure(path, readEntry(path, partOf(context, index, names.length)));
  }
}

async function* readEntry(path: string, context: Context): Stream {
  const stats = statSync(path);
  if (stats.isDirectory()) return yield* readFolder(path, context);
  const isRead = stats.isFile() && !isCatalogueFile(path);
  // A page among level files is most likely their own export.
  const readings = isRead ? readFile(path, { ...context, skipsPages: true }) : [];
  let isOurs = false;
  try {
    for await (const reading of readings) {
      isOurs ||= !isUnrecognised(reading);
      if (isOurs) yield reading;
    }
  } catch (error) {
    if (!(error instanceof NoPackInZip)) throw error;
  }
  if (!isOurs) context.onSkipped?.(path);
}

/** Its levels are taken as they are, and are not completed, so that they build as the app's do. */
function readSourceFolder(path: string): SourcedReading[] {
  const { entries, paths } = readSource(path);
  const { pack: whole, levels } = sourceOf(entries);
  const { id, name, shippedFields = [], economy = usualEconomies.rating } = whole;
  const pack = {
    id,
    name,
    shippedFields,
    economy,
    settings: settingsOf(whole),
    isSource: true,
    path,
  };
  const sourceOfLevel = (id: string): string => join(path, paths.get(`level/${id}`) ?? '');
  return levels.map((level) => ({
    level: registry.parseLevel(level),
    notes: [],
    line: 0,
    source: sourceOfLevel(level.id),
    pack,
  }));
}

/** `path` is what the person knows the pack as, which for a zip is not its `folder`. */
async function readPack(
  folder: string,
  { pool, signal }: Context,
  path = folder,
): Promise<SourcedReading[]> {
  const opened = openPack(folder, path);
  const { brand, catalog, stagesFolder } = opened;
  if (catalog.stages.length === 0) throw new InputError('The pack has no stages.');
  const { shippedFields, budget, hasWalks, economy = usualEconomies.load } = catalog;
  const pack = {
    id: brand.id,
    name: brand.name,
    shippedFields,
    economy,
    budget,
    hasWalks,
    settings: settingsIn(opened),
    path,
  };
  const stagesPath = join(path, relative(realpathSync(folder), stagesFolder));
  const readings: SourcedReading[] = [];
  for (const entry of catalog.stages) {
    const stage = { stagesFolder, entry };
    const reading = await (pool?.run('readStageFile', stage, { signal }) ?? readStageFile(stage));
    readings.push({ ...reading, source: join(stagesPath, entry.file), pack });
  }
  return readings;
}

async function* readFile(path: string, context: Context): Stream {
  refuseUnreadable(path);
  yield* readStream(path, createReadStream(path), context);
}

/** A pipe does not tell its size, so the limit is kept while reading. */
async function* readStream(name: string, stream: AsyncIterable<Buffer>, context: Context): Stream {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    if (context.signal?.aborted) throw new Cancelled();
    refuseIfTooLarge((size += chunk.length));
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks.splice(0));
  refuseCatalogueBytes(bytes);
  const read = (folder?: string): Promise<SourcedReading[]> => {
    if (folder === undefined) throw new InputError('The pack in this page is damaged.');
    return readPack(folder, context, name);
  };
  if (isZip(bytes)) yield* await withUnzipped(bytes, read, context.signal);
  else if (!isPage(bytes)) yield* readBytes(name, bytes, context);
  else if (!context.skipsPages) yield* await withPagePack(String(bytes), read);
}

async function* readBytes(source: string, bytes: Buffer, context: Context): Stream {
  const { pool, signal, onShare } = context;
  if (!pool) {
    for (const reading of readLevelBytes(registry, bytes))
      yield { ...completeReading(reading), source };
    return;
  }
  const { unpacked } = await import('./reading-parts.ts');
  const parts = await pool.run('readParts', bytes, { signal });
  for (const [index, part] of parts.entries()) {
    const readings = unpacked(part);
    for (const [place, reading] of readings.entries()) {
      onShare?.((index + (place + 1) / readings.length) / parts.length);
      yield { ...reading, source };
    }
  }
}

async function* orFailure(source: string, readings: Stream): Stream {
  try {
    yield* readings;
  } catch (error) {
    yield failure(source, causeOf(error));
  }
}

function failure(source: string, error: string): SourcedReading {
  return { source, line: 0, error };
}
