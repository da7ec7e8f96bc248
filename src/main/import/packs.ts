import { randomUUID } from 'node:crypto';
import { stageIdOf } from '../../host/pack/stage-names.ts';
import { placed, type PackSource, type SourcedReading } from '../../host/read/inputs.ts';
import { packSchema, type StoredLevel } from '../../ipc/catalogue.ts';
import type { ImportResult } from '../../ipc/imports.ts';
import type { PackImport } from '../../ipc/packs.ts';
import { groupedBy } from '../../kit/collections.ts';
import { Cancelled } from '../../kit/errors.ts';
import { counted } from '../../kit/words.ts';
import { importLevels, mostReported, type ImportOptions, type Readings } from './levels.ts';
import { packImportOf, type PackImportContext } from './pack-changes.ts';

type Context = ImportOptions & PackImportContext;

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
      ...(source.shippedFields && { shippedFields: source.shippedFields }),
    });
    if (!pack.success) {
      failures.push(`${source.path}: A pack's id and name may have at most 200 characters.`);
    } else if (packs.some((other) => other.pack.id === source.id)) {
      failures.push(`${source.path}: This is a second copy of "${source.name}". Import it alone.`);
    } else {
      const incoming = { pack: pack.data, levels: [...levels.values()], path: source.path };
      packs.push(await packImportOf(incoming, context));
    }
  }
  const more = failures.splice(mostReported).length;
  if (more > 0) failures.push(`${counted(more, 'more stage')} could not be read.`);
  return { packs, failures };
}
