import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  brandFile,
  brandSchema,
  catalogFile,
  catalogSchema,
  publicFolder,
  type Brand,
  type Catalog,
} from '../../core/pack/layout.ts';
import type { WholeLook } from '../../core/pack/look.ts';
import { settingsOf, type PackSettings } from '../../core/pack/settings.ts';
import { InputError } from '../../kit/errors.ts';
import { parseWith } from '../../kit/level.ts';
import { causeOf, jsonOf, readInside, resolveInside } from '../files.ts';
import { lookIn } from './look-files.ts';

export interface PackFolder {
  brand: Brand;
  catalog: Catalog;
  stagesFolder: string;
  /** The names in `stagesFolder`. */
  files: string[];
  look?: WholeLook;
}

export function looksLikePack(folder: string): boolean {
  return existsSync(join(folder, brandFile));
}

/** The relative path of every file, in the same order and form on every system. */
export function filesBelow(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) =>
      entry.isDirectory()
        ? filesBelow(join(folder, entry.name)).map((path) => `${entry.name}/${path}`)
        : [entry.name],
    )
    .sort();
}

/** Reads what a pack declares, or throws an `InputError` that names the file at fault. */
export function openPack(folder: string, shownAs = folder): PackFolder {
  const using = <T>(path: string, use: (path: string) => T): T => {
    try {
      return use(path);
    } catch (error) {
      throw new InputError(`${join(shownAs, path)}: ${causeOf(error)}`);
    }
  };
  const brand = using(brandFile, (path) =>
    parseWith(brandSchema, jsonOf(readInside(folder, path)), 'Not a valid brand'),
  );
  const stagesPath = `${publicFolder}/${brand.content.stagesDir.replace(/^\/|\/$/g, '')}`;
  const stagesFolder = using(stagesPath, (path) => resolveInside(folder, path));
  const catalog = using(`${stagesPath}/${catalogFile}`, (path) =>
    parseWith(catalogSchema, jsonOf(readInside(folder, path)), 'Not a valid catalogue'),
  );
  const files = using(stagesPath, () => readdirSync(stagesFolder).sort());
  const look = brand.look && lookIn(join(folder, publicFolder), brand.look);
  return { brand, catalog, stagesFolder, files, look };
}

export function settingsIn({
  catalog: { chapters, fields, requiredApprovals },
  look,
}: PackFolder): PackSettings {
  return settingsOf({ chapters, fields, requiredApprovals, look });
}
