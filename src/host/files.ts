import { createHash } from 'node:crypto';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { parseJson } from '../core/formats/json-syntax.ts';
import { canNameFile, staysInside } from '../core/pack/layout.ts';
import { InputError, messageOf } from '../kit/errors.ts';
import { refuseIfTooLarge } from '../kit/formats/limits.ts';
import { decodeText } from '../kit/formats/text.ts';

/** The folder that holds `cli/`, `player/` and the rest. The app has it beside its own code. */
export const builtFolder = join(
  import.meta.dirname,
  basename(import.meta.dirname) === 'main' ? '../library' : '..',
);

const causes: Record<string, string> = {
  ENOENT: 'There is no such file or folder.',
  EACCES: 'Permission is denied.',
  EPERM: 'Permission is denied.',
  EROFS: 'The disk is read-only.',
  ENOSPC: 'The disk is full.',
  ENOTDIR: 'A file stands where a folder is needed.',
  EEXIST: 'A file stands where a folder is needed.',
  EISDIR: 'A folder stands where a file is needed.',
  ENAMETOOLONG: 'The name is too long.',
};

export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && 'syscall' in error;
}

/** Why a file could not be used, as a sentence. An error that is a bug of ours is thrown on. */
export function causeOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  if (isSystemError(error)) return causes[error.code ?? ''] ?? messageOf(error);
  throw error;
}

export function sha256(content: Uint8Array | string): string {
  return createHash('sha256').update(content).digest('hex');
}

/** Git may have changed the line ends, which is no edit. */
export function textChecksumOf(text: string): string {
  return sha256(text.replaceAll('\r\n', '\n'));
}

/** Follows a path that a pack gave us, and refuses one that leaves `folder`, even by a link. */
export function resolveInside(folder: string, path: string): string {
  if (staysInside(path)) {
    const real = realpathSync(join(folder, path));
    if (real.startsWith(join(realpathSync(folder), sep))) return real;
  }
  throw new InputError('The path leaves the pack.');
}

/** By its name or, for a link, its target's. Includes what SQLite keeps beside one. */
export function isCatalogueFile(path: string): boolean {
  const pattern = /.\.levelproof(\.partial)?(-journal|-wal|-shm|-lock)?$/i;
  // A pipe has no real path.
  return pattern.test(path) || (statSync(path).isFile() && pattern.test(realpathSync(path)));
}

const catalogueAdvice =
  'This is a Levelproof catalogue, or a file that belongs to one. Open the catalogue in the app, ' +
  'or with "levelproof open", and export a pack or save a level from there.';

/** To be called before a file is read. Closing a catalogue would lift the locks of a commit to it. */
export function refuseUnreadable(path: string): void {
  if (isCatalogueFile(path)) throw new InputError(catalogueAdvice);
  refuseIfTooLarge(statSync(path).size);
}

/** For a catalogue under another name, or on standard input. */
export function refuseCatalogueBytes(bytes: Buffer): void {
  const isDatabase = bytes.toString('latin1', 0, 15) === 'SQLite format 3';
  if (isDatabase && bytes.toString('latin1', 68, 72) === 'LVPF')
    throw new InputError(catalogueAdvice);
}

export function readInside(folder: string, path: string): Buffer {
  const real = resolveInside(folder, path);
  if (!statSync(real).isFile()) throw new InputError('It is not a file.');
  refuseUnreadable(real);
  return readFileSync(real);
}

export function jsonOf(bytes: Uint8Array): unknown {
  return parseJson(decodeText(bytes));
}

/** A name for a file or folder, made from a title, that is safe on every system. */
export function safeNameOf(title: string, fallback: string): string {
  const words = title.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const name = (words.slice(0, 60).match(/[a-z0-9]+/g) ?? []).join('-');
  return canNameFile(name) ? name : fallback;
}
