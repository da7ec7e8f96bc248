import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));

/** The path of a file in the reference data, which is kept outside the repository. */
export function sharedPath(...parts: string[]): string {
  const folder = resolve(root, process.env.LEVELPROOF_SHARED || '../shared');
  const path = join(folder, ...parts);
  if (!existsSync(path)) {
    throw new Error(
      `The reference data is missing: there is no ${path}. ` +
        'Put the folder at ../shared, or name it in LEVELPROOF_SHARED.',
    );
  }
  return path;
}
