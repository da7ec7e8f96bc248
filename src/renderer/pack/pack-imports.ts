import { create } from 'zustand';
import { sortedJsonOf } from '../../core/puzzle.ts';
import type { Change, StoredLevel } from '../../ipc/catalogue.ts';
import type { PackImport } from '../../ipc/packs.ts';
import { counted } from '../../kit/words.ts';
import { callOff, type WasEdited } from '../state/basis.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { edit } from '../state/history.ts';
import { loadLevels } from '../state/loading.ts';
import { notify } from '../state/notices.ts';
import { finishEdit } from '../state/work.ts';

/** `wasEdited` tells what has changed since main compared the pack with the catalogue. */
type Offered = PackImport & { wasEdited: WasEdited };

/** Packs that were read, and wait for the designer to accept what they would change. */
export const usePackImports = create<{ waiting: Offered[] }>(() => ({ waiting: [] }));

export const acceptPackImport = (offered: Offered): Promise<void> =>
  finishEdit(() => importPack(offered));

async function importPack(offered: Offered): Promise<void> {
  const { pack, added, changed, read } = offered;
  const levels = [...added, ...changed.map(({ level }) => level)];
  // Undo needs the levels as they were.
  await loadLevels(levels.map(({ id }) => id));
  if (isOutdated(offered)) return callOff(`Import ${pack.name}`, 'pack');
  const changes: Change[] = [
    ...levels.map((level): Change => ({ type: 'putLevel', level })),
    { type: 'putPack', pack },
    { type: 'putRecord', ...read },
  ];
  if (
    !edit('Import pack', changes, { place: { packId: pack.id, levelId: pack.levelIds[0] ?? null } })
  )
    return;
  notify({
    tone: 'success',
    title: `Imported “${pack.name}”, with ${counted(pack.levelIds.length, 'level')}.`,
  });
}

/** Whether it would overwrite something that it did not list, or name a level that has gone. */
function isOutdated({ pack, added, changed, wasEdited }: Offered): boolean {
  const { levels } = useCatalogue.getState();
  // Another pack of the same import may have brought the very same level.
  const differs = (level: StoredLevel): boolean =>
    levels.has(level.id) && sortedJsonOf(levels.get(level.id)) !== sortedJsonOf(level);
  return (
    wasEdited(pack.id) ||
    added.some(differs) ||
    changed.some(({ level }) => wasEdited(level.id) && differs(level)) ||
    pack.levelIds.some((id) => wasEdited(id) && !levels.has(id))
  );
}

export function offerPackImports(packs: readonly PackImport[], wasEdited: WasEdited): void {
  const imports = packs.map((each): Offered => ({ ...each, wasEdited }));
  const altersNothing = ({ changed, packChanges }: PackImport): boolean =>
    changed.length + packChanges.length === 0;
  for (const each of imports.filter(altersNothing)) void acceptPackImport(each);
  const asking = imports.filter((each) => !altersNothing(each));
  usePackImports.setState(({ waiting }) => ({ waiting: [...waiting, ...asking] }));
}
