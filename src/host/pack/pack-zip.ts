/** A pack as one zip file. It is unpacked to a scratch folder, so one reader serves both forms. */
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { UnzipFile } from 'fflate';
import { brandFile, isHousekeeping, mostStages, staysInside } from '../../core/pack/layout.ts';
import { Cancelled, InputError, messageOf } from '../../kit/errors.ts';
import { largestInputBytes } from '../../kit/formats/limits.ts';
import { causeOf, refuseUnreadable, isSystemError } from '../files.ts';
import { filesBelow, looksLikePack } from './pack-folder.ts';

/** Deflate gains about 1,000 times at most, so one slice unpacks to no more than 16 MB. */
const sliceBytes = 16 * 1024;
/** A Mac adds a hidden entry for each file. */
const mostEntries = 2 * mostStages + 1000;
const sizeLimit = `the limit of ${largestInputBytes / 2 ** 20} MB`;

/** It builds its tables as it loads, which most commands need not wait for. */
const loadZipLibrary = (): Promise<typeof import('fflate')> => import('fflate');

export class NoPackInZip extends InputError {}

export function isZip(bytes: Uint8Array): boolean {
  return [0x50, 0x4b, 3, 4].every((byte, index) => bytes[index] === byte);
}

export async function zipOf(folder: string): Promise<Uint8Array> {
  const { Zip, ZipDeflate } = await loadZipLibrary();
  const parts: Uint8Array[] = [];
  const zip = new Zip((error, part) => {
    if (error) throw error;
    parts.push(part);
  });
  let size = 0;
  for (const path of filesBelow(folder)) {
    const bytes = await fs.promises.readFile(join(folder, path));
    if ((size += bytes.length) > largestInputBytes) {
      throw new InputError(`The pack is past ${sizeLimit} for a zip. Export it as a folder.`);
    }
    const entry = new ZipDeflate(path);
    // A zip stores the local clock's reading, so a local date is the same in every time zone.
    entry.mtime = new Date(2001, 0, 1, 12);
    zip.add(entry);
    entry.push(bytes, true);
  }
  zip.end();
  return Buffer.concat(parts);
}

export async function withScratchFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'levelproof-pack-')));
  try {
    return await use(folder);
  } finally {
    await fs.promises.rm(folder, { recursive: true, force: true });
  }
}

/** Lends `use` the pack's folder. The pack may be at the top of the zip, or in its only folder. */
export function withUnzipped<T>(
  bytes: Uint8Array,
  use: (folder: string) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  return withScratchFolder(async (scratch) => {
    await unpack(bytes, scratch, signal);
    const names = fs.readdirSync(scratch).filter((name) => !/^__MACOSX$/.test(name));
    const [only, ...others] = names.filter((name) => !isHousekeeping(name));
    const places = only && others.length === 0 ? [scratch, join(scratch, only)] : [scratch];
    const folder = places.find(looksLikePack);
    if (!folder) throw new NoPackInZip(`The zip is not a pack: it has no ${brandFile}.`);
    return use(folder);
  });
}

/** Lends `use` the folder of the pack at `path`, be that a folder or a zip. */
export async function withPackAt<T>(
  path: string,
  use: (folder: string) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  if (!fs.existsSync(path) || !fs.statSync(path).isFile()) return use(path);
  try {
    refuseUnreadable(path);
    const bytes = fs.readFileSync(path);
    if (!isZip(bytes)) throw new InputError('It is not a pack, which is a folder or a zip.');
    return await withUnzipped(bytes, use, signal);
  } catch (error) {
    throw new InputError(`${path}: ${causeOf(error)}`);
  }
}

/** Counts the bytes as they come out, since the sizes that a zip declares may be false. */
async function unpack(bytes: Uint8Array, folder: string, signal?: AbortSignal): Promise<void> {
  const { Unzip, UnzipInflate } = await loadZipLibrary();
  const names = new Set<string>();
  let size = 0;
  const refuseAbove = (total: number): void => {
    if (total > largestInputBytes) throw new InputError(`The zip unpacks past ${sizeLimit}.`);
  };
  const extract = (entry: UnzipFile): void => {
    const name = entry.name.replaceAll('\\', '/').replace(/^\.\//, '');
    if (names.has(name)) throw new InputError(`The zip holds "${name}" twice.`);
    if (names.add(name).size > mostEntries) {
      throw new InputError(`The zip has more than the limit of ${mostEntries} entries.`);
    }
    const isFolder = name === '' || name.endsWith('/');
    if (name !== '' && !staysInside(name.replace(/\/$/, ''))) {
      throw new InputError(`The zip's entry "${name}" leaves the pack.`);
    }
    refuseAbove(size + (entry.originalSize ?? 0));
    const path = join(folder, name);
    if (!isFolder) fs.mkdirSync(dirname(path), { recursive: true });
    entry.ondata = (error, data) => {
      if (error) throw error;
      refuseAbove((size += data.length));
      if (!isFolder) fs.appendFileSync(path, data);
    };
    entry.start();
  };
  const unzip = new Unzip(extract);
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += sliceBytes) {
    if (signal?.aborted) throw new Cancelled();
    const end = start + sliceBytes;
    try {
      unzip.push(bytes.subarray(start, end), end >= bytes.length);
    } catch (error) {
      if (error instanceof InputError || isSystemError(error)) throw error;
      throw new InputError(
        `The zip is damaged, or of a sort we cannot read (${messageOf(error)}).`,
      );
    }
    await nextTurn();
  }
}
