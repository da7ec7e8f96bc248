/**
 * A studio makes the shell its own, so a later export must tell our files from theirs. A record of
 * checksums, kept beside the shell, says what we last wrote.
 */
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { applyEdits, modify, parse } from 'jsonc-parser';
import { z } from 'zod';
import manifest from '../../../package.json' with { type: 'json' };
import { isHousekeeping, packFileText, publicFolder, type Brand } from '../../core/pack/layout.ts';
import {
  brandSource,
  identityOf,
  offlineWorker,
  packageAddress,
  packageFolder,
  shellFilesOf,
} from '../../core/pack/shell.ts';
import { attempt, InputError } from '../../kit/errors.ts';
import { builtFolder, causeOf, jsonOf, readInside, textChecksumOf } from '../files.ts';
import type { NamedKind } from '../kinds/inherited.ts';
import { brandInSource } from './check-shell.ts';
import { filesBelow, looksLikePack, openPack } from './pack-folder.ts';
import { extrasIn, inTheWay } from './pack-swap.ts';

const recordFile = '.levelproof-shell.json';
const recordSchema = z.record(z.string(), z.string());
const manifestFile = 'package.json';
const namesRegistry = z.object({
  dependencies: z.object({ levelproof: z.string().regex(/^[^:/]*$/) }),
});

const ownManifest = packFileText({
  name: manifest.name,
  version: manifest.version,
  license: manifest.license,
  type: 'module',
  private: true,
  bin: { levelproof: 'cli/main.js' },
  exports: { './*': './*/index.js' },
});

type Files = Readonly<Record<string, string>>;

export function holdsOurShell(folder: string): boolean {
  return fs.existsSync(join(folder, recordFile));
}

/** The built library and command, which need no other package. */
export function builtShellPackage(): Files {
  try {
    const files = filesBelow(builtFolder).filter((path) => /\.(js|md)$/.test(path));
    const code = Object.fromEntries(files.map((path) => [path, textOf(builtFolder, path)]));
    return { ...code, [manifestFile]: ownManifest };
  } catch (error) {
    throw new InputError(`The shell cannot be read: run \`npm run build\`. ${causeOf(error)}`);
  }
}

/** Readies those of the shell's files that may go into `folder`, for the draft's exchange. */
export function stageShell(
  brand: Brand,
  ownPackage: Files,
  draft: string,
  folder: string,
  kinds: readonly NamedKind[],
): void {
  const files = shellFilesOf(brand, kinds);
  for (const [name, text] of Object.entries(ownPackage)) files[`${packageFolder}/${name}`] = text;
  const worker = ownPackage[`player/${offlineWorker}`];
  if (worker) files[`${publicFolder}/${offlineWorker}`] = worker;
  const before = recordIn(folder);
  const after: Record<string, string> = {};
  const placed: Record<string, string> = {};
  for (const [path, text] of Object.entries(files)) {
    const present = textOf(folder, path);
    const checksum = textChecksumOf(text);
    const isOurs =
      present === undefined || [checksum, before[path]].includes(textChecksumOf(present));
    const isKnown =
      holdsOurShell(folder) ||
      isHousekeeping(path) ||
      (looksLikePack(folder) && path !== brandSource);
    if (!isOurs && !isKnown) throw inTheWay(join(folder, path), 'no export wrote it');
    if (isOurs || (path === brandSource && !statesBrand(present, brand))) {
      after[path] = checksum;
      if (present === undefined || textChecksumOf(present) !== checksum) placed[path] = text;
      continue;
    }
    if (path in before) after[path] = before[path];
    // Anyone could publish a package of that name.
    if (path === manifestFile && namesRegistry.safeParse(parse(present)).success) {
      const edits = modify(present, ['dependencies', 'levelproof'], packageAddress, {});
      placed[path] = applyEdits(present, edits);
    }
  }
  for (const [path, text] of Object.entries({ ...placed, [recordFile]: packFileText(after) })) {
    const place = join(extrasIn(draft), path);
    fs.mkdirSync(dirname(place), { recursive: true });
    fs.writeFileSync(place, text, { flag: 'wx', flush: true });
  }
}

/** src/brand.js repeats the brand, so it alone is rewritten although the studio has changed it. */
export function editsOfShell(brand: Brand, folder: string): string[] {
  const source = textOf(folder, brandSource);
  if (source === undefined || statesBrand(source, brand)) return [];
  if (textChecksumOf(source) === recordIn(folder)[brandSource]) return [];
  const earlier = attempt(() => openPack(folder));
  const isOnlyFormatted =
    !(earlier instanceof InputError) &&
    isDeepStrictEqual(brandInSource(source), identityOf(earlier.brand)) &&
    !/(^|\s)\/[/*]/.test(source);
  return isOnlyFormatted ? [] : [`${brandSource} would lose what was edited in it by hand.`];
}

function statesBrand(source: string, brand: Brand): boolean {
  return isDeepStrictEqual(identityOf((brandInSource(source) ?? {}) as Brand), identityOf(brand));
}

function textOf(folder: string, path: string): string | undefined {
  return fs.existsSync(join(folder, path))
    ? fs.readFileSync(join(folder, path), 'utf8')
    : undefined;
}

/** Without a readable record, every file that differs counts as the studio's. */
function recordIn(folder: string): Files {
  if (!holdsOurShell(folder)) return {};
  return recordSchema.safeParse(attempt(() => jsonOf(readInside(folder, recordFile)))).data ?? {};
}
