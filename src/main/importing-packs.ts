import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { groupedBy } from '../engine/collections.ts';
import { Cancelled } from '../engine/errors.ts';
import type { Level } from '../engine/level.ts';
import { levelOfStage } from '../engine/pack/stage.ts';
import { counted, listed } from '../engine/words.ts';
import { inOrder } from '../host/batch.ts';
import { placed, type PackSource, type SourcedReading } from '../host/inputs.ts';
import type { WorkerPool } from '../host/pool.ts';
import { stageIdOf } from '../host/stage-names.ts';
import { packSchema, type Pack, type StoredLevel } from '../ipc/catalogue.ts';
import type { ImportResult } from '../ipc/imports.ts';
import type { PackImport } from '../ipc/packs.ts';
import { importLevels, mostReported, type ImportOptions, type Readings } from './importing.ts';

interface Context extends ImportOptions {
  pool: WorkerPool;
}

/** Like `importLevels`, but the stages of an exported pack stay together and keep their ids. */
export async function importWithPacks(readings: Readings, context: Context): Promise<ImportResult> {
  const stages: SourcedReading[] = [];
  const takenIds = new Set<string>();
  async function* withoutStages(): AsyncGenerator<SourcedReading> {
    for await (const reading of readings) {
      if (!reading.pack) yield reading;
      else {
        stages.push(reading);
        if ('level' in reading) takenIds.add(stageIdOf(reading.level));
      }
    }
  }
  const loose = await importLevels(withoutStages(), { ...context, takenIds });
  // A level that was read before the pack gives way to the stage that has its id.
  for (const level of loose.levels) {
    if (level.id === undefined || !takenIds.has(level.id)) continue;
    loose.notes.push(`A pack's stage has the id "${level.id}", so another level gets a new id.`);
    const id = randomUUID();
    for (const twin of loose.duplicates ?? []) if (twin.id === level.id) twin.id = id;
    level.id = id;
  }
  try {
    const { packs, failures } = await packsAmong(stages, context);
    return { ...loose, packs, failures: [...failures, ...loose.failures] };
  } catch (error) {
    if (error instanceof Cancelled && loose.stored) return loose;
    throw error;
  }
}

async function packsAmong(
  stages: readonly SourcedReading[],
  context: Context,
): Promise<{ packs: PackImport[]; failures: string[] }> {
  const packs: PackImport[] = [];
  const failures: string[] = [];
  for (const group of groupedBy(stages, ({ pack }) => pack?.path ?? '')) {
    const source = group[0].pack as PackSource;
    const levels = new Map<string, StoredLevel>();
    for (const reading of group) {
      if ('error' in reading) {
        failures.push(placed(reading, reading.error));
        continue;
      }
      const id = stageIdOf(reading.level);
      if (levels.has(id)) failures.push(placed(reading, `An earlier stage has the id "${id}".`));
      else levels.set(id, { ...reading.level, id });
    }
    if (levels.size === 0) continue;
    const pack = packSchema.safeParse({
      id: source.id,
      name: source.name,
      levelIds: [...levels.keys()],
    });
    if (!pack.success) {
      failures.push(`${source.path}: A pack's id and name may have at most 200 characters.`);
    } else if (packs.some((other) => other.pack.id === source.id)) {
      failures.push(`${source.path}: This is a second copy of "${source.name}". Import it alone.`);
    } else {
      packs.push(await packImportOf(pack.data, [...levels.values()], context));
    }
  }
  const more = failures.splice(mostReported).length;
  if (more > 0) failures.push(`${counted(more, 'more stage')} could not be read.`);
  return { packs, failures };
}

async function packImportOf(
  incoming: Pack,
  levels: readonly StoredLevel[],
  context: Context,
): Promise<PackImport> {
  const { catalogue, pool } = context;
  await catalogue.atRest();
  const present = catalogue.packs().find(({ id }) => id === incoming.id);
  const pinned = present?.pinned?.filter((id) => incoming.levelIds.includes(id));
  const result: PackImport = {
    pack: pinned ? { ...incoming, pinned } : incoming,
    added: [],
    changed: [],
    unchanged: 0,
    packChanges: present ? changesBetween(present, incoming) : [],
  };
  const compare = async (level: StoredLevel, signal: AbortSignal): Promise<string[] | 'new'> => {
    const [stored] = catalogue.levels([level.id]);
    if (!stored) return 'new';
    if (isDeepStrictEqual(stored, level)) return [];
    // What an export would add to the stored level, such as seats, is no difference.
    return differingFields(await pool.run('complete', levelOfStage(stored), { signal }), level);
  };
  for await (const [fields, level] of inOrder(levels, pool, compare, context)) {
    if (fields === 'new') result.added.push(level);
    else if (fields.length === 0) result.unchanged++;
    else result.changed.push({ level, what: listed(fields) });
  }
  return result;
}

function differingFields(before: Level, after: Level): string[] {
  return Object.keys({ ...before, ...after })
    .filter((field) => !isDeepStrictEqual(before[field], after[field]))
    .sort();
}

function changesBetween(before: Pack, after: Pack): string[] {
  const sharedWith = ({ levelIds }: Pack, other: Pack): string[] => {
    const theirs = new Set(other.levelIds);
    return levelIds.filter((id) => theirs.has(id));
  };
  const kept = sharedWith(before, after);
  const joining = after.levelIds.length - kept.length;
  const leaving = before.levelIds.length - kept.length;
  return [
    before.name !== after.name && `"${before.name}" would be renamed "${after.name}".`,
    joining > 0 && `${counted(joining, 'level')} would join the pack.`,
    leaving > 0 && `${counted(leaving, 'level')} would leave the pack, but stay in the catalogue.`,
    !isDeepStrictEqual(kept, sharedWith(after, before)) && 'The order of its stages would change.',
  ].filter((sentence) => sentence !== false);
}
