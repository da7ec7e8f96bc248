/** Writes a pack into an empty folder, and checks it from the bytes that were written. */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hintPricesOf, mostStars, rewardOf, type Economy } from '../../core/pack/economy.ts';
import { fieldFaultsOf, type Field } from '../../core/pack/field-types.ts';
import { parted } from '../../core/pack/fields.ts';
import * as layout from '../../core/pack/layout.ts';
import type { WholeLook } from '../../core/pack/look.ts';
import { modelVersionOf } from '../../core/pack/models.ts';
import { describeProblem } from '../../core/pack/problem.ts';
import { titleOf } from '../../core/registry.ts';
import { registry } from '../../kinds/index.ts';
import type { Level } from '../../kit/level.ts';
import { sha256 } from '../files.ts';
import { inOrder } from '../workers/batch.ts';
import type { WorkerPool, WorkOptions } from '../workers/pool.ts';
import { checkPack } from './check-pack.ts';
import { writeLookFiles } from './look-files.ts';
import { stagesIn } from './pack-swap.ts';
import { orderChecksumOf } from './read-edition.ts';
import { stageFilesOf } from './stage-names.ts';

export interface Stage {
  level: Level & { id: string };
  /** Its place in the pack, from 0. */
  index: number;
}

export interface PackPlan {
  brand: layout.Brand;
  look: WholeLook;
  shippedFields: string[];
  economy: Economy;
  budget?: number;
  stages: Stage[];
  /** Private ones too, which must hold valid values all the same. */
  fields: Field[];
  /** What else the catalogue says of the pack. */
  declared: Pick<
    layout.Catalog,
    'chapters' | 'fields' | 'stageSchema' | 'hasWalks' | 'requiredApprovals'
  >;
}

export interface BlockedLevel {
  id: string;
  title: string;
  problem: string;
  index: number;
}

export interface DraftOptions extends WorkOptions {
  isMinified?: boolean;
}

/** Gives the levels that cannot ship; with none, the draft is whole. */
export async function draftPack(
  plan: PackPlan,
  draft: string,
  pool: WorkerPool,
  { signal, onProgress, isMinified }: DraftOptions,
): Promise<BlockedLevel[]> {
  const { brand, stages } = plan;
  const half = (before: number, note: string): DraftOptions => ({
    signal,
    isMinified,
    onProgress: ({ done }) => onProgress?.({ done: before + done, total: 2 * stages.length, note }),
  });
  const repeats = repeatsAmong(stages);
  if (repeats.length > 0) return repeats;
  const blocked = await writeStages(plan, stagesIn(draft), pool, half(0, 'Solving'));
  if (blocked.length > 0) return blocked;
  await writeJson(join(draft, layout.brandFile), brand, { isMinified });
  writeLookFiles(join(draft, layout.publicFolder), plan.look);

  const { problems } = await checkPack(draft, pool, half(stages.length, 'Checking'));
  return problems.map((problem) => {
    const stage = stages.find(({ level }) => level.id === problem.stage);
    if (!stage) throw new Error(`The written pack failed its check. ${describeProblem(problem)}`);
    return blockedBy(problem.message, stage);
  });
}

async function writeStages(
  { stages, shippedFields, economy, budget, fields, declared }: PackPlan,
  stagesFolder: string,
  pool: WorkerPool,
  options: DraftOptions,
): Promise<BlockedLevel[]> {
  const files = stageFilesOf(stages.map(({ level }) => level.id));
  const write = async (
    stage: Stage,
    signal: AbortSignal,
  ): Promise<layout.CatalogEntry | string> => {
    const [fault] = fieldFaultsOf(stage.level, fields);
    if (fault) return fault;
    const { shipped } = parted(registry, stage.level, shippedFields);
    const level = await pool.run('complete', shipped, { signal });
    const derived = await pool.run(
      'deriveClaims',
      { level, budget, withWalk: declared.hasWalks },
      { signal },
    );
    if ('faults' in derived) return derived.faults[0];
    const { techniques, ...claims } = derived;
    const { id, kind } = stage.level;
    const file = files.get(id) as string;
    const reward = rewardOf(economy, id, claims);
    const text = await writeJson(
      join(stagesFolder, file),
      { ...level, ...claims, reward },
      options,
    );
    return {
      id,
      kind,
      title: titleOf(registry, level),
      file,
      sha256: sha256(text),
      rating: claims.rating,
      techniques,
    };
  };

  const blocked: BlockedLevel[] = [];
  const entries: layout.CatalogEntry[] = [];
  for await (const [entry, stage] of inOrder(stages, pool, write, options)) {
    if (typeof entry === 'string') blocked.push(blockedBy(entry, stage));
    else entries.push(entry);
  }
  const catalog: layout.Catalog = {
    formatVersion: layout.formatVersion,
    modelVersion: modelVersionOf(registry, entries),
    shippedFields,
    economy,
    hintPrices: hintPricesOf(economy),
    topScore: mostStars * entries.length,
    budget,
    ...declared,
    orderChecksum: orderChecksumOf(entries),
    stages: entries,
  };
  await writeJson(join(stagesFolder, layout.catalogFile), catalog, options);
  return blocked;
}

async function writeJson(
  path: string,
  content: unknown,
  { isMinified }: DraftOptions,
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
  return { id: level.id, title: titleOf(registry, level), problem, index };
}
