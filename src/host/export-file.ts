import { writeFile } from 'atomically';
import { Cancelled, InputError } from '../engine/errors.ts';
import { exportPack, type ExportOptions, type ExportOutcome } from './export-pack.ts';
import type { PackContent } from './export-pack.ts';
import { causeOf } from './files.ts';
import { withScratchFolder } from './pack-zip.ts';
import type { WorkerPool } from './pool.ts';

/** Makes a zip, a page or a book of the pack in a folder. */
export type Render = (packFolder: string) => Promise<string | Uint8Array> | string;

/** Writes one file, whole or not at all, from a data pack that has been written and checked. */
export function exportFile(
  pack: PackContent,
  { path, render }: { path: string; render: Render },
  pool: WorkerPool,
  options: ExportOptions = {},
): Promise<ExportOutcome> {
  return withScratchFolder(async (folder) => {
    const outcome = await exportPack(pack, folder, pool, options);
    if (outcome.is === 'blocked') return outcome;
    const content = await render(folder);
    if (options.signal?.aborted) throw new Cancelled();
    try {
      await writeFile(path, content, { timeout: 1000 });
    } catch (error) {
      throw new InputError(`Cannot export to ${path}. ${causeOf(error)}`);
    }
    return outcome;
  });
}
