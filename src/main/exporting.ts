import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { errorsOf } from '../engine/analysis.ts';
import { Cancelled, InputError, messageOf } from '../engine/errors.ts';
import { attempt } from '../engine/formats/attempt.ts';
import { isHousekeeping } from '../engine/pack/layout.ts';
import { inOrder } from '../host/batch.ts';
import { exportFile, type Render } from '../host/export-file.ts';
import { exportPack, type ExportOutcome } from '../host/export-pack.ts';
import { safeNameOf } from '../host/files.ts';
import { openPack } from '../host/pack-folder.ts';
import { zipOf } from '../host/pack-zip.ts';
import type { WorkerPool, WorkOptions } from '../host/pool.ts';
import { builtPlayer, singlePageOf } from '../host/single-page.ts';
import type { Pack, StoredLevel } from '../ipc/catalogue.ts';
import type { ExportResult, ExportTarget } from '../ipc/packs.ts';
import { titleOf } from '../ipc/titles.ts';
import type { Catalogue } from './catalogue/catalogue.ts';
import { analysisKeyOf } from './catalogue/keys.ts';
import type { BookOptions } from './print/sheets.ts';

type Blocked = Extract<ExportResult, { is: 'blocked' }>['levels'];

export interface ExportContext extends WorkOptions {
  catalogue: Catalogue;
  pool: WorkerPool;
  /** Gives nothing when the user backs out. */
  askForFolder(pack: Pack): Promise<string | undefined>;
  askForFile(file: { title: string; label: string; extension: string }): Promise<string | null>;
  printBook(packFolder: string, options: BookOptions, work: WorkOptions): Promise<Uint8Array>;
}

interface FileTarget {
  label: string;
  extension: string;
  render: Render;
}

/** Nothing for a target that is a folder. */
function fileTargetOf(target: ExportTarget, context: ExportContext): FileTarget | undefined {
  switch (target.type) {
    case 'data':
      return target.isZipped
        ? { label: 'Zipped pack', extension: 'zip', render: zipOf }
        : undefined;
    case 'shell':
      return undefined;
    case 'html':
      return {
        label: 'Web page',
        extension: 'html',
        render: (folder) => singlePageOf(folder, builtPlayer()),
      };
    case 'pdf':
      return {
        label: 'PDF book',
        extension: 'pdf',
        render: (folder) => context.printBook(folder, target, context),
      };
  }
}

export async function exportStoredPack(
  id: string,
  target: ExportTarget,
  context: ExportContext,
): Promise<ExportResult> {
  const { catalogue, pool, signal, onProgress } = context;
  const pack = catalogue.pack(id);
  const levels = catalogue.levels(pack.levelIds);
  if (levels.length === 0) {
    throw new InputError(`"${pack.name}" has no levels. Add one, then export it.`);
  }
  const blocked = await blockedAmong(levels, context);
  if (blocked.length > 0) return { is: 'blocked', levels: blocked };

  const content = { id, name: pack.name, levels };
  const isMinified = target.type === 'data' && target.isMinified;
  const options = { signal, onProgress, isMinified, withShell: target.type === 'shell' };
  const resultOf = (outcome: ExportOutcome, path: string): ExportResult => {
    if (outcome.is === 'blocked') return outcome;
    catalogue.recordExport(id, pack.levelIds);
    return { ...outcome, path };
  };
  const fileTarget = fileTargetOf(target, context);
  if (fileTarget) {
    const { render, ...file } = fileTarget;
    const path = await context.askForFile({ title: pack.name, ...file });
    if (path === null) return { is: 'dismissed' };
    return resultOf(await exportFile(content, { path, render }, pool, options), path);
  }

  const chosen = await context.askForFolder(pack);
  if (chosen === undefined) return { is: 'dismissed' };
  if (signal?.aborted) throw new Cancelled();
  const folder = exportFolderIn(chosen, pack);
  return resultOf(await exportPack(content, folder, pool, options), folder);
}

/** Goes by cached analyses where it can; the export itself works everything out again. */
async function blockedAmong(levels: StoredLevel[], context: ExportContext): Promise<Blocked> {
  const { catalogue, pool } = context;
  const summaries = catalogue.summaries(levels.map(({ id }) => id));
  const suspects = levels.filter((_, index) => summaries[index].status?.errors !== 0);
  const problemOf = async (
    level: StoredLevel,
    signal: AbortSignal,
  ): Promise<string | undefined> => {
    const cached = catalogue.analysis(analysisKeyOf(level));
    try {
      return errorsOf(cached ?? (await pool.run('analyse', { level }, { signal })))[0]?.message;
    } catch (error) {
      if (error instanceof Cancelled) throw error;
      return `It could not be analysed. ${messageOf(error)}`;
    }
  };
  const blocked: Blocked = [];
  for await (const [problem, level] of inOrder(suspects, pool, problemOf, context)) {
    if (problem !== undefined) blocked.push({ id: level.id, title: titleOf(level), problem });
  }
  return blocked;
}

/** The chosen folder if it is free for this pack; otherwise the first such subfolder by its name. */
export function exportFolderIn(chosen: string, pack: Pick<Pack, 'id' | 'name'>): string {
  const name = safeNameOf(pack.name, 'pack');
  let folder = chosen;
  for (let count = 1; !isFreeFor(pack.id, folder); count++) {
    folder = join(chosen, count === 1 ? name : `${name}-${count}`);
  }
  return folder;
}

function isFreeFor(packId: string, folder: string): boolean {
  if (!existsSync(folder)) return true;
  if (!statSync(folder).isDirectory()) return false;
  if (readdirSync(folder).every(isHousekeeping)) return true;
  const earlier = attempt(() => openPack(folder));
  return !(earlier instanceof InputError) && earlier.brand.id === packId;
}
