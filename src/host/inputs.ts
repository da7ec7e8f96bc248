/** Turns what a person points at (files, folders, packs, pasted text) into levels. */
import { createReadStream, existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { Cancelled, InputError } from '../engine/errors.ts';
import type { Reading } from '../engine/formats/format.ts';
import { refuseIfTooLarge } from '../engine/formats/limits.ts';
import { isUnrecognised, readLevelBytes } from '../engine/formats/read.ts';
import { completeReading } from './complete.ts';
import { causeOf } from './files.ts';
import { looksLikePack, openPack } from './pack-folder.ts';
import { isZip, NoPackInZip, withUnzipped } from './pack-zip.ts';
import type { WorkerPool, WorkOptions } from './pool.ts';
import { readStageFile } from './stage-file.ts';

/** The exported pack that a level is a stage of. */
export interface PackSource {
  id: string;
  name: string;
  path: string;
}

/** `line` is 0 for a fault of the source as a whole, such as a missing file. */
export type SourcedReading = Reading & { source: string; pack?: PackSource };

export interface ReadOptions extends WorkOptions {
  /** Hears of each file in a folder that is passed over because it is in no format of ours. */
  onSkipped?(path: string): void;
  /** A folder that is not entered when it lies within an input. */
  except?: string;
}

type Context = ReadOptions & { pool: WorkerPool | undefined; entered: Set<string> };

/** "levels.txt:3" */
export function placeOf({ source, line }: SourcedReading): string {
  return line > 0 ? `${source}:${line}` : source;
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
  const readings: SourcedReading[][] = [];
  for (const [index, input] of inputs.entries()) {
    const context: Context = { ...options, pool, entered: new Set() };
    readings.push(await orFailure(input, () => readInput(input, context)));
    options.onProgress?.({ done: index + 1, total: inputs.length });
  }
  return readings.flat();
}

async function readInput(input: string, context: Context): Promise<SourcedReading[]> {
  if (input === '-') return readStream('standard input', process.stdin, context);
  if (!existsSync(input)) {
    const readings = await readBytes(input, Buffer.from(input), context);
    const source = input.length > 40 ? `${input.slice(0, 39)}…` : input;
    if (!isUnrecognised(readings[0])) return from(source.replace(/\s+/g, ' '), readings);
    const cause = 'error' in readings[0] ? readings[0].error : '';
    return [failure(input, `There is no such file or folder, nor is this a level. ${cause}`)];
  }
  if (!statSync(input).isDirectory()) return readFile(input, context);
  const readings = await readFolder(input, context);
  return readings.length > 0 ? readings : [failure(input, 'The folder holds no levels.')];
}

async function readFolder(folder: string, context: Context): Promise<SourcedReading[]> {
  // A link can lead back to a folder that has been read.
  const real = realpathSync(folder);
  if (context.entered.has(real)) return [];
  context.entered.add(real);
  if (looksLikePack(folder)) return readPack(folder, context);

  const names = readdirSync(folder).filter((name) => !/^(\.|node_modules$)/.test(name));
  const readings: SourcedReading[][] = [];
  for (const name of names.sort().sort(new Intl.Collator('en', { numeric: true }).compare)) {
    const path = join(folder, name);
    if (context.except !== undefined && resolve(path) === resolve(context.except)) continue;
    readings.push(await orFailure(path, () => readEntry(path, context)));
  }
  return readings.flat();
}

async function readEntry(path: string, context: Context): Promise<SourcedReading[]> {
  const stats = statSync(path);
  if (stats.isDirectory()) return readFolder(path, context);
  const readings = stats.isFile() ? await readFile(path, context).catch(unlessOtherZip) : [];
  if (!readings.every(isUnrecognised)) return readings;
  context.onSkipped?.(path);
  return [];
}

function unlessOtherZip(error: unknown): SourcedReading[] {
  if (error instanceof NoPackInZip) return [];
  throw error;
}

/** `path` is what the person knows the pack as, which for a zip is not its `folder`. */
async function readPack(
  folder: string,
  { pool, signal }: Context,
  path = folder,
): Promise<SourcedReading[]> {
  const { brand, catalog, stagesFolder } = openPack(folder, path);
  if (catalog.stages.length === 0) throw new InputError('The pack has no stages.');
  const pack = { id: brand.id, name: brand.name, path };
  const stagesPath = join(path, relative(realpathSync(folder), stagesFolder));
  const readings: SourcedReading[] = [];
  for (const entry of catalog.stages) {
    const stage = { stagesFolder, entry };
    const reading = await (pool?.run('readStageFile', stage, { signal }) ?? readStageFile(stage));
    readings.push({ ...reading, source: join(stagesPath, entry.file), pack });
  }
  return readings;
}

function readFile(path: string, context: Context): Promise<SourcedReading[]> {
  refuseIfTooLarge(statSync(path).size);
  return readStream(path, createReadStream(path), context);
}

/** A pipe does not tell its size, so the limit is kept while reading. */
async function readStream(
  name: string,
  stream: AsyncIterable<Buffer>,
  context: Context,
): Promise<SourcedReading[]> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    if (context.signal?.aborted) throw new Cancelled();
    refuseIfTooLarge((size += chunk.length));
    chunks.push(chunk);
  }
  const bytes = Buffer.concat(chunks);
  if (!isZip(bytes)) return from(name, await readBytes(name, bytes, context));
  return withUnzipped(bytes, (folder) => readPack(folder, context, name), context.signal);
}

async function readBytes(
  name: string,
  bytes: Buffer,
  { pool, signal }: Context,
): Promise<Reading[]> {
  if (pool) return pool.run('read', { name, bytes }, { signal });
  return readLevelBytes(bytes).map((reading) => completeReading(reading));
}

async function orFailure(
  source: string,
  read: () => Promise<SourcedReading[]>,
): Promise<SourcedReading[]> {
  try {
    return await read();
  } catch (error) {
    return [failure(source, causeOf(error))];
  }
}

function from(source: string, readings: Reading[]): SourcedReading[] {
  return readings.map((reading) => ({ ...reading, source }));
}

function failure(source: string, error: string): SourcedReading {
  return { source, line: 0, error };
}
