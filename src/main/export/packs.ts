import { setImmediate as nextTurn } from 'node:timers/promises';
import { blankRecord } from '../../core/pack/edition.ts';
import { parted } from '../../core/pack/fields.ts';
import { claimNames } from '../../core/pack/stage.ts';
import { holdOf } from '../../core/playtest/qa.ts';
import { titleOf } from '../../core/registry.ts';
import {
  exportFile,
  exportPack,
  type ExportOutcome,
  type Render,
} from '../../host/pack/export-pack.ts';
import { folderWithin } from '../../host/pack/export-target.ts';
import { zipOf } from '../../host/pack/pack-zip.ts';
import { builtPlayer, singlePageOf } from '../../host/pack/single-page.ts';
import { inOrder } from '../../host/workers/batch.ts';
import type { WorkerPool, WorkOptions } from '../../host/workers/pool.ts';
import { economyOf, type Pack, type StoredLevel } from '../../ipc/catalogue.ts';
import type { ExportResult, ExportTarget, StoppedLevel } from '../../ipc/packs.ts';
import { registry } from '../../kinds/index.ts';
import { errorsOf } from '../../kit/analysis.ts';
import { Cancelled, InputError, messageOf } from '../../kit/errors.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import { placeKeyOf } from '../files/paths.ts';
import type { BookOptions } from './sheets.ts';

/** An export that stopped to ask. The window answers it without naming a path. */
export interface ExportQuestion {
  packId: string;
  path: string;
  undone: string[];
}

export interface ExportContext extends WorkOptions {
  /** The designer has agreed to undo what this listed, and no more. */
  agreed?: ExportQuestion;
  /** Stages that QA holds back are to ship all the same. */
  overrulesQa?: boolean;
  /** The name under which the export is kept as a release. */
  release?: string;
  withWalk?: boolean;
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
        render: (folder) => singlePageOf(folder, builtPlayer(), target.isForPlayers),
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

  // A page for testers is how a stage gets its retest, and a book is no release.
  const isRelease =
    target.type === 'data' ||
    target.type === 'shell' ||
    (target.type === 'html' && target.isForPlayers === true);
  const held = catalogue.summaries(pack.levelIds).flatMap(({ id, title, qa }) => {
    const problem = holdOf(qa, pack.requiredApprovals);
    return problem ? { id, title, problem } : [];
  });
  if (isRelease && held.length > 0 && !context.overrulesQa) return { is: 'held', levels: held };

  const content = {
    id,
    name: pack.name,
    shippedFields: pack.shippedFields,
    economy: economyOf(pack),
    settings: pack,
    withWalk: context.withWalk,
    levels,
  };
  const isMinified = target.type === 'data' && target.isMinified;
  const options = { signal, onProgress, isMinified };
  const resultOf = async (outcome: ExportOutcome, path: string): Promise<ExportResult> => {
    if (outcome.is === 'blocked') return outcome;
    if (outcome.is === 'refused') return { ...outcome, path };
    if (isRelease) {
      if (context.release) catalogue.packRecords.addRelease(id, context.release, outcome.release);
      catalogue.recordExport(id, pack.levelIds);
      catalogue.packRecords.put(id, placeKeyOf(path), outcome.record);
    }
    const { stageCount, leftOut, warnings, rerated } = outcome;
    return { is: 'exported', path, stageCount, leftOut, warnings, rerated };
  };
  const fileTarget = fileTargetOf(target, context);
  if (fileTarget) {
    const { render, ...file } = fileTarget;
    // The two pages of a pack must not be offered one name.
    const title = target.type === 'html' && !isRelease ? `${pack.name} for testers` : pack.name;
    const path = await context.askForFile({ title, ...file });
    if (path === null) return { is: 'dismissed' };
    // The save dialog has asked before it gave the name of a file that exists.
    const how = { ...options, mayUndo: () => true };
    return resultOf(await exportFile(content, { path, render }, pool, how), path);
  }

  const agreed = context.agreed?.packId === id ? context.agreed : undefined;
  const chosen = agreed?.path ?? (await context.askForFolder(pack));
  if (chosen === undefined) return { is: 'dismissed' };
  if (signal?.aborted) throw new Cancelled();
  const folder = agreed?.path ?? (await folderWithin(chosen, pack.name));
  const allowed = new Set(agreed?.undone);
  const outcome = await exportPack(content, folder, pool, {
    ...options,
    withShell: target.type === 'shell',
    known: catalogue.packRecords.bestFor(id, placeKeyOf(folder)) ?? blankRecord,
    mayUndo: (undone) => undone.every((sentence) => allowed.has(sentence)),
  });
  return resultOf(outcome, folder);
}

const pageSize = 200;

/** The fields of a pack's levels that ship only if the pack declares them. */
export async function workshopFieldsOf(catalogue: Catalogue, packId: string): Promise<string[]> {
  const { levelIds } = catalogue.pack(packId);
  const fields = new Set<string>();
  for (let start = 0; start < levelIds.length; start += pageSize) {
    for (const level of catalogue.levels(levelIds.slice(start, start + pageSize))) {
      for (const field of parted(registry, level, claimNames).leftOut) fields.add(field);
    }
    await nextTurn();
  }
  return [...fields].sort();
}

/** Goes by stored statuses where it can; the export itself works everything out again. */
async function blockedAmong(
  levels: StoredLevel[],
  context: ExportContext,
): Promise<StoppedLevel[]> {
  const { catalogue, pool } = context;
  const summaries = catalogue.summaries(levels.map(({ id }) => id));
  const suspects = levels.filter((_, index) => summaries[index].status?.errors !== 0);
  const problemOf = async (
    level: StoredLevel,
    signal: AbortSignal,
  ): Promise<string | undefined> => {
    try {
      return errorsOf(await pool.run('analyse', { level }, { signal }))[0]?.message;
    } catch (error) {
      if (error instanceof Cancelled) throw error;
      return `It could not be analysed. ${messageOf(error)}`;
    }
  };
  const blocked: StoppedLevel[] = [];
  for await (const [problem, level] of inOrder(suspects, pool, problemOf, context)) {
    if (problem !== undefined)
      blocked.push({ id: level.id, title: titleOf(registry, level), problem });
  }
  return blocked;
}
