/**
 * A studio makes the shell its own, so a later export must tell our files from theirs. A record of
 * checksums, kept beside the shell, says what we last wrote.
 */
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { attempt } from '../engine/formats/attempt.ts';
import { isHousekeeping, packFileText } from '../engine/pack/layout.ts';
import { jsonOf, readInside, sha256 } from './files.ts';
import { looksLikePack } from './pack-folder.ts';
import { extrasIn, inTheWay } from './pack-swap.ts';

const recordFile = '.levelproof-shell.json';
const recordSchema = z.record(z.string(), z.string());
/** It repeats the brand, so it must never be out of date. */
const alwaysOurs = 'src/brand.js';

type Files = Readonly<Record<string, string>>;

export function holdsOurShell(folder: string): boolean {
  return fs.existsSync(join(folder, recordFile));
}

export function writeFiles(folder: string, files: Files): void {
  for (const [path, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, path)), { recursive: true });
    fs.writeFileSync(join(folder, path), text, { flag: 'wx', flush: true });
  }
}

/** Readies those of the shell's `files` that may go into `folder`, for the draft's exchange. */
export function stageShell(files: Files, draft: string, folder: string): void {
  const before = recordIn(folder);
  const after: Record<string, string> = {};
  const placed: Record<string, string> = {};
  for (const [path, text] of Object.entries(files)) {
    const present = fs.existsSync(join(folder, path)) ? checksumOf(folder, path) : undefined;
    const checksum = sha256(text);
    const isOurs = [undefined, checksum, before[path]].includes(present);
    const isKnown =
      holdsOurShell(folder) ||
      isHousekeeping(path) ||
      (looksLikePack(folder) && path !== alwaysOurs);
    if (!isOurs && !isKnown) throw inTheWay(join(folder, path), 'no export wrote it');
    if (isOurs || path === alwaysOurs) {
      after[path] = checksum;
      if (present !== checksum) placed[path] = text;
    } else if (path in before) {
      after[path] = before[path];
    }
  }
  writeFiles(extrasIn(draft), { ...placed, [recordFile]: packFileText(after) });
}

/** Git may have changed the line ends, which is no edit. */
function checksumOf(folder: string, path: string): string {
  return sha256(fs.readFileSync(join(folder, path), 'utf8').replaceAll('\r\n', '\n'));
}

/** Without a readable record, every file that differs counts as the studio's. */
function recordIn(folder: string): Files {
  if (!holdsOurShell(folder)) return {};
  return recordSchema.safeParse(attempt(() => jsonOf(readInside(folder, recordFile)))).data ?? {};
}
