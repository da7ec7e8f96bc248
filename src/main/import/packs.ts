/** Takes in exported packs, whose stages stay together and keep their ids. */
import { isDeepStrictEqual } from 'node:util';
import { isSameEconomy, usualEconomies } from '../../core/pack/economy.ts';
import { packSchema } from '../../core/pack/settings.ts';
import { titleOf } from '../../core/registry.ts';
import { stageIdOf } from '../../host/pack/stage-names.ts';
import { placed, type PackSource, type SourcedReading } from '../../host/read/inputs.ts';
import { type Change, type Pack, type SavedEdit, type StoredLevel } from '../../ipc/catalogue.ts';
import type { ImportResult } from '../../ipc/imports.ts';
import { registry } from '../../kinds/index.ts';
import { groupedBy, sortedJsonOf } from '../../kit/collections.ts';
import { InputError } from '../../kit/errors.ts';
import { additionOf, type Catalogue } from '../catalogue/catalogue.ts';
import {
  packImportOf,
  type IncomingPack,
  type PackImport,
  type PackImportContext,
} from './pack-changes.ts';

/** Writes what waited for the designer's answer, or gives `null` if that has become outdated. */
export type Offer = () => ImportResult | null;

export interface ImportContext extends PackImportContext {
  /** Keeps an offer, and gives its id. */
  offer(write: Offer): string;
}

export function resultOf(edit: SavedEdit): ImportResult {
  return { ...edit, packs: [], questions: [], duplicates: [], notes: [], failures: [] };
}

export function* packsAmong(
  stages: readonly SourcedReading[],
  fail: (failure: string) => void,
): Generator<IncomingPack> {
  const seen = new Set<string>();
  for (const group of groupedBy(stages, ({ pack }) => pack?.path ?? '')) {
    const source = group[0].pack as PackSource;
    const levels = new Map<string, StoredLevel>();
    for (const reading of group) {
      if ('error' in reading) {
        fail(placed(reading, reading.error));
        continue;
      }
      const id = stageIdOf(reading.level);
      if (levels.has(id)) fail(placed(reading, `An earlier stage has the id "${id}".`));
      else levels.set(id, { ...reading.level, id });
    }
    if (levels.size === 0) continue;
    const pack = packSchema.safeParse({
      id: source.id,
      name: source.name,
      levelIds: [...levels.keys()],
      ...source.settings,
      ...(source.shippedFields && { shippedFields: source.shippedFields }),
      ...(!isSameEconomy(source.economy, usualEconomies.rating) && { economy: source.economy }),
    });
    if (!pack.success) {
      fail(`${source.path}: A pack's id and name may have at most 200 characters.`);
    } else if (seen.has(source.id)) {
      fail(`${source.path}: This is a second copy of "${source.name}". Import it alone.`);
    } else {
      seen.add(source.id);
      yield { pack: pack.data, levels: [...levels.values()], path: source.path };
    }
  }
}

/** Writes a pack that alters nothing in the catalogue, and asks about any other. */
export async function importPack(
  incoming: IncomingPack,
  context: ImportContext,
): Promise<ImportResult> {
  const planned = await packImportOf(incoming, context);
  const { pack, added, changed, unchanged, packChanges } = planned;
  const write: Offer = () => writePack(context.catalogue, planned);
  if (changed.length + packChanges.length === 0) {
    const written = write();
    if (written) return written;
    throw new InputError(`"${pack.name}" changed while it was compared. Import it again.`);
  }
  const question = {
    offer: context.offer(write),
    name: pack.name,
    added: added.length,
    changed: changed.map(({ level, what, conflict }) => ({
      id: level.id,
      title: titleOf(registry, level),
      what,
      conflict,
    })),
    unchanged,
    packChanges,
  };
  return { ...resultOf(additionOf([])), questions: [question] };
}

const put = (level: StoredLevel): Change => ({ type: 'putLevel', level });

function writePack(catalogue: Catalogue, planned: PackImport): ImportResult | null {
  if (isOutdated(catalogue, planned)) return null;
  const { pack, present, changed, packChanges, read } = planned;
  // Another pack may have brought the very same level since.
  const added = planned.added.filter(({ id }) => catalogue.levels([id]).length === 0);
  const replaced = catalogue.levels(changed.map(({ level }) => level.id));
  const before = catalogue.packRecords.at(pack.id, read.place) ?? null;
  const packAs = (form?: Pack): Change[] => {
    if (present && packChanges.length === 0) return [];
    return [form ? { type: 'putPack', pack: form } : { type: 'deletePack', id: pack.id }];
  };
  const rewrites: Change[] = [
    ...changed.map(({ level }) => put(level)),
    ...packAs(pack),
    { type: 'putRecord', ...read, before },
  ];
  catalogue.apply([...added.map(put), ...rewrites]);
  const addition = additionOf(added.map(({ id }) => id));
  const backward: Change[] = [
    { type: 'putRecord', ...read, record: before, before: read.record },
    ...packAs(present),
    ...replaced.map(put),
    ...addition.backward,
  ];
  const forward = [...addition.forward, ...rewrites];
  return { ...resultOf({ forward, backward, looseIds: [] }), packs: [pack] };
}

/** Whether it would overwrite something that it did not list, or name a level that has gone. */
function isOutdated(catalogue: Catalogue, { pack, present, added, changed }: PackImport): boolean {
  const isNow = (id: string, ...forms: (StoredLevel | undefined)[]): boolean => {
    const [now] = catalogue.levels([id]);
    return forms.some((form) => (form && sortedJsonOf(form)) === (now && sortedJsonOf(now)));
  };
  const addedIds = new Set(added.map(({ id }) => id));
  const keptIds = pack.levelIds.filter((id) => !addedIds.has(id));
  return !(
    isDeepStrictEqual(
      present,
      catalogue.packs().find(({ id }) => id === pack.id),
    ) &&
    added.every((level) => isNow(level.id, undefined, level)) &&
    changed.every(({ level, before }) => isNow(level.id, before, level)) &&
    catalogue.summaries(keptIds).length === keptIds.length
  );
}
