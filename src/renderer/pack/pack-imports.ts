import { create } from 'zustand';
import { counted } from '../../engine/words.ts';
import type { Change } from '../../ipc/catalogue.ts';
import type { PackImport } from '../../ipc/packs.ts';
import { loadLevels } from '../state/loading.ts';
import { edit } from '../state/history.ts';
import { notify } from '../state/notices.ts';

/** Packs that were read, and wait for the designer to accept what they would change. */
export const usePackImports = create<{ waiting: PackImport[] }>(() => ({ waiting: [] }));

export async function acceptPackImport({ pack, added, changed, read }: PackImport): Promise<void> {
  // Undo needs the levels as they were.
  await loadLevels(changed.map(({ level }) => level.id));
  const levels = [...added, ...changed.map(({ level }) => level)];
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

export function offerPackImports(imports: readonly PackImport[]): void {
  const altersNothing = ({ changed, packChanges }: PackImport): boolean =>
    changed.length + packChanges.length === 0;
  for (const each of imports.filter(altersNothing)) void acceptPackImport(each);
  usePackImports.setState({ waiting: imports.filter((each) => !altersNothing(each)) });
}
