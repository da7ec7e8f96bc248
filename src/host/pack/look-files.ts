/** The pictures and the font of a look, as files below a pack's public folder or a source folder. */
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeFileSync } from 'atomically';
import {
  assetsOf,
  largestAsset,
  withFiles,
  type Look,
  type WholeLook,
} from '../../core/pack/look.ts';
import { attempt, InputError } from '../../kit/errors.ts';
import { readInside } from '../files.ts';

export function lookIn(folder: string, look: Look): WholeLook {
  return withFiles(look, (path) => {
    const bytes = existsSync(join(folder, path))
      ? attempt(() => readInside(folder, path))
      : undefined;
    if (!bytes || bytes instanceof InputError || bytes.length > largestAsset) return undefined;
    return bytes.toString('base64');
  });
}

export function writeLookFiles(folder: string, look: WholeLook = {}): void {
  for (const path of assetsOf(look).filter((each) => look.files?.[each])) {
    const [place, bytes] = [join(folder, path), Buffer.from(look.files?.[path] ?? '', 'base64')];
    if (existsSync(place) && readFileSync(place).equals(bytes)) continue;
    mkdirSync(dirname(place), { recursive: true });
    writeFileSync(place, bytes);
  }
}
