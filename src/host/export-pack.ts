import { mkdir, rmdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Cancelled, InputError } from '../engine/errors.ts';
import type { Level } from '../engine/level.ts';
import * as layout from '../engine/pack/layout.ts';
import { describeProblem } from '../engine/pack/problem.ts';
import { shellFilesOf } from '../engine/pack/shell.ts';
import { levelOfStage, titleOf } from '../engine/pack/stage.ts';
import { modelVersion } from '../engine/rating.ts';
import { inOrder } from './batch.ts';
import { checkPack } from './check-pack.ts';
import { holdsOurShell, stageShell, writeFiles } from './export-shell.ts';
import { causeOf, isSystemError, sha256 } from './files.ts';
import { discard, putInPlace, replaceablePack, settle, stagesIn, startDraft } from './pack-swap.ts';
import type { WorkerPool, WorkOptions } from './pool.ts';
import { stageFilesOf, stageIdOf } from './stage-names.ts';

export interface PackContent {
  id: string;
  name: string;
  /** In play order. */
  levels: readonly Level[];
}

export interface BlockedLevel {
  id: string;
  title: string;
  problem: string;
  /** Its place in the pack, from 0. */
  index: number;
}

export type ExportOutcome =
  { is: 'exported'; stageCount: number } | { is: 'blocked'; levels: BlockedLevel[] };

export interface ExportOptions extends WorkOptions {
  isMinified?: boolean;
  /** Adds a game. A folder that has our shell already keeps it up to date either way. */
  withShell?: boolean;
}

interface Stage {
  level: Level & { id: string };
  index: number;
}

/** Changes nothing unless the whole pack, as written, passes `checkPack`. */
export async function exportPack(
  pack: PackContent,
  folder: string,
  pool: WorkerPool,
  options: ExportOptions = {},
): Promise<ExportOutcome> {
  const { length } = pack.levels;
  if (length === 0) throw new InputError('The pack has no levels. Add one, then export it.');
  if (length > layout.mostStages) {
    throw new InputError(`There are ${length} levels, but ${layout.stageLimit}.`);
  }
  if (pack.name.trim() === '') throw new InputError('The pack needs a name.');
  const stages = pack.levels.map(levelOfStage).map((level, index) => {
    // Parsing again puts the id where an imported stage has it, so that the bytes are the same.
    const id = stageIdOf(level);
    return { level: { ...levelOfStage({ ...level, id }), id }, index };
  });
  const repeats = repeatsAmong(stages);
  if (repeats.length > 0) return { is: 'blocked', levels: repeats };

  try {
    return await replacePack(pack, stages, folder, pool, options);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    const place = error.path && error.path !== folder ? ` (at ${error.path})` : '';
    throw new InputError(`Cannot export to ${folder}${place}. ${causeOf(error)}`);
  }
}

async function replacePack(
  { id, name }: PackContent,
  stages: readonly Stage[],
  folder: string,
  pool: WorkerPool,
  { signal, onProgress, isMinified, withShell }: ExportOptions,
): Promise<ExportOutcome> {
  const stageCount = stages.length;
  const half = (before: number, note: string): ExportOptions => ({
    signal,
    isMinified,
    onProgress: ({ done }) => onProgress?.({ done: before + done, total: 2 * stageCount, note }),
  });
  const isNew = (await mkdir(folder, { recursive: true })) !== undefined;
  await settle(folder);
  // A studio may have added fields of its own to the brand.
  const oldBrand = replaceablePack(folder)?.brand;
  const content = { ...oldBrand?.content, stagesDir: `/${layout.stagesName}`, stageCount };
  const draft = startDraft(folder);
  try {
    const blocked = await writeStages(stages, stagesIn(draft), pool, half(0, 'Solving'));
    if (blocked.length > 0) return { is: 'blocked', levels: blocked };
    const brand = { ...oldBrand, id, name, content };
    await writeJson(join(draft, layout.brandFile), brand, { isMinified });
    const shell = withShell || holdsOurShell(folder) ? shellFilesOf(brand) : undefined;
    if (shell) writeFiles(draft, shell);

    const { problems } = await checkPack(draft, pool, half(stageCount, 'Checking'));
    const failed = problems.map((problem) => {
      const stage = stages.find(({ level }) => level.id === problem.stage);
      if (!stage) throw new Error(`The written pack failed its check. ${describeProblem(problem)}`);
      return blockedBy(problem.message, stage);
    });
    if (failed.length > 0) return { is: 'blocked', levels: failed };

    if (signal?.aborted) throw new Cancelled();
    if (shell) stageShell(shell, draft, folder);
    await putInPlace(draft, folder);
    return { is: 'exported', stageCount };
  } finally {
    await discard(draft);
    // This removes only an empty folder: one that was made for an export that did not happen.
    if (isNew) await rmdir(folder).catch(() => undefined);
  }
}

async function writeStages(
  stages: readonly Stage[],
  stagesFolder: string,
  pool: WorkerPool,
  options: ExportOptions,
): Promise<BlockedLevel[]> {
  const files = stageFilesOf(stages.map(({ level }) => level.id));
  const write = async (
    stage: Stage,
    signal: AbortSignal,
  ): Promise<layout.CatalogEntry | string> => {
    const level = await pool.run('complete', stage.level, { signal });
    const claims = await pool.run('deriveClaims', level, { signal });
    if ('faults' in claims) return claims.faults[0];
    const { id, kind } = stage.level;
    const file = files.get(id) as string;
    const text = await writeJson(join(stagesFolder, file), { ...level, ...claims }, options);
    return { id, kind, title: titleOf(level), file, sha256: sha256(text), rating: claims.rating };
  };

  const blocked: BlockedLevel[] = [];
  const catalog: layout.Catalog = { formatVersion: layout.formatVersion, modelVersion, stages: [] };
  for await (const [entry, stage] of inOrder(stages, pool, write, options)) {
    if (typeof entry === 'string') blocked.push(blockedBy(entry, stage));
    else catalog.stages.push(entry);
  }
  await writeJson(join(stagesFolder, layout.catalogFile), catalog, options);
  return blocked;
}

async function writeJson(
  path: string,
  content: unknown,
  { isMinified }: ExportOptions,
): Promise<string> {
  const text = layout.packFileText(content, isMinified);
  await writeFile(path, text, { flag: 'wx', flush: true });
  return text;
}

function repeatsAmong(stages: readonly Stage[]): BlockedLevel[] {
  const firstPlaces = new Map<string, number>();
  return stages.flatMap((stage) => {
    const { id } = stage.level;
    const first = firstPlaces.get(id) ?? stage.index;
    firstPlaces.set(id, first);
    if (first === stage.index) return [];
    const problem = `Stage ${first + 1} has the same id, "${id}". Remove one, or give it another id.`;
    return [blockedBy(problem, stage)];
  });
}

function blockedBy(problem: string, { level, index }: Stage): BlockedLevel {
  return { id: level.id, title: titleOf(level), problem, index };
}
