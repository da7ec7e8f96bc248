import { basename } from 'node:path';
import type { FaultKind } from '../../ipc/files.ts';
import { messageOf } from '../../kit/errors.ts';

const sentences: Record<FaultKind, (path: string, detail: string) => string> = {
  damaged: (path) => `${path} is damaged. Levelproof will write nothing more to it.`,
  newer: (path, detail) =>
    `${path} was saved by a newer Levelproof (${detail}). Update Levelproof to open it. ` +
    'The file was not changed.',
  stranger: (path) => `${path} is not a Levelproof catalogue. The file was not changed.`,
  missing: (path) =>
    `${path} is missing. If it was moved, open it from its new place; if it is on another ` +
    'drive, connect that.',
  moved: (path) =>
    `${basename(path)} was moved, renamed or deleted. Put it back, or save all of your work in a copy.`,
  replaced: (path) => `Another program changed ${basename(path)}. You still see your version.`,
  inUse: (path) => `${path} is in use by another program or another Levelproof. Close it there.`,
  readOnly: (path) => `${path} or its folder is read-only. Allow writing to it, or work on a copy.`,
  full: (path) => `The disk that holds ${path} is full. Free some space on it.`,
  stopped: (path, cause) =>
    `${cause}. It had ${basename(path)} open. Every edit that was shown as saved is in the file.`,
  other: (path, detail) => `${path} cannot be ${detail}.`,
};

/** A fault of the file or its disk. It is no `InputError`, as the same request may work later. */
export class FileFault extends Error {
  override readonly name = 'FileFault';
  readonly is: FaultKind;

  constructor(is: FaultKind, path: string, detail = '') {
    super(sentences[is](path, detail));
    this.is = is;
  }
}

const kindsByCode: [RegExp, FaultKind][] = [
  [/^SQLITE_CORRUPT/, 'damaged'],
  [/^SQLITE_NOTADB/, 'stranger'],
  [/^SQLITE_(BUSY|LOCKED)/, 'inUse'],
  [/^(SQLITE_READONLY|SQLITE_PERM|EROFS|EACCES|EPERM)/, 'readOnly'],
  [/^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT)/, 'full'],
];

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function kindOfCode(code: string): FaultKind | undefined {
  return kindsByCode.find(([pattern]) => pattern.test(code))?.[1];
}

/** `verb` completes "The file cannot be …" when the cause is none that we know. */
export function faultOf(error: unknown, path: string, verb: string): FileFault {
  if (error instanceof FileFault) return error;
  const is = kindOfCode(codeOf(error)) ?? 'other';
  return new FileFault(is, path, `${verb}: ${messageOf(error).replace(/\.$/, '')}`);
}
