import { allKinds } from '../../engine/registry.ts';
import type { Pack } from '../../ipc/catalogue.ts';
import { orderAsCampaign, togglePin } from '../pack/campaign.ts';
import { readinessOf } from '../pack/readiness.ts';
import { levelOf, openLevel, packOf, useCatalogue } from '../state/catalogue.ts';
import { redo, undo, useHistory } from '../state/history.ts';
import { addLevels, duplicateLevel } from '../state/level-edits.ts';
import { deletePack, newPack, removeStage, shiftStage } from '../state/pack-edits.ts';
import { exportPack, importFiles, importText } from '../state/transfer.ts';
import { showDialog } from '../state/window.ts';
import { useActions, type Action } from './action.ts';

export function useFileActions(): void {
  const lastDone = useHistory(({ done }) => done.at(-1)?.label);
  const lastUndone = useHistory(({ undone }) => undone.at(-1)?.label);
  const openKind = useCatalogue((state) => levelOf(state)?.kind) ?? allKinds[0].name;
  useActions([
    ...allKinds.map((kind): Action => ({
      id: `new.${kind.name}`,
      label: `New ${kind.label} level`,
      menu: 'File',
      section: 1,
      keys: kind.name === openKind ? ['Mod+N'] : undefined,
      run: () => addLevels('New level', [kind.blank()]),
    })),
    {
      id: 'generate',
      label: 'Generate levels…',
      menu: 'File',
      section: 1,
      keys: ['Mod+G'],
      run: () => showDialog('generate'),
    },
    {
      id: 'import',
      label: 'Import levels…',
      menu: 'File',
      section: 2,
      keys: ['Mod+I'],
      run: () => importFiles(),
    },
    {
      id: 'import.folder',
      label: 'Import a pack folder, or any folder…',
      menu: 'File',
      section: 2,
      run: () => importFiles(true),
    },
    {
      id: 'undo',
      label: lastDone ? `Undo ${lowerFirst(lastDone)}` : 'Undo',
      menuLabel: 'Undo',
      menu: 'Edit',
      section: 1,
      keys: ['Mod+Z'],
      enabled: lastDone !== undefined,
      run: undo,
    },
    {
      id: 'redo',
      label: lastUndone ? `Redo ${lowerFirst(lastUndone)}` : 'Redo',
      menuLabel: 'Redo',
      menu: 'Edit',
      section: 1,
      keys: ['Mod+Shift+Z', 'Mod+Y'],
      enabled: lastUndone !== undefined,
      run: redo,
    },
    {
      id: 'paste',
      label: 'Paste as new level',
      menu: 'Edit',
      section: 2,
      keys: ['Mod+V'],
      run: async () => importText(await navigator.clipboard.readText()),
    },
  ]);
}

export function useLevelActions(): void {
  const level = useCatalogue(levelOf);
  const listed = useCatalogue((state) => state.listed);
  const index = listed.indexOf(level?.id ?? '');
  const enabled = level !== undefined;
  useActions([
    {
      id: 'level.duplicate',
      label: 'Duplicate level',
      menu: 'Level',
      section: 1,
      keys: ['Mod+D'],
      enabled,
      run: () => level && duplicateLevel(level),
    },
    {
      id: 'level.history',
      label: 'History…',
      menu: 'Level',
      section: 1,
      keys: ['Mod+Shift+H'],
      enabled,
      run: () => showDialog('history'),
    },
    { id: 'bin', label: 'Bin…', menu: 'File', section: 7, run: () => showDialog('bin') },
    {
      id: 'level.previous',
      label: 'Previous level',
      menu: 'Level',
      section: 9,
      keys: ['Mod+Up'],
      enabled: index > 0,
      run: () => openLevel(listed[index - 1]),
    },
    {
      id: 'level.next',
      label: 'Next level',
      menu: 'Level',
      section: 9,
      keys: ['Mod+Down'],
      enabled: index + 1 < listed.length,
      run: () => openLevel(listed[index + 1]),
    },
  ]);
}

export function usePackActions(): void {
  const pack = useCatalogue(packOf);
  const levelId = useCatalogue((state) => state.levelId) ?? '';
  const stage = pack?.levelIds.indexOf(levelId) ?? -1;
  useActions([
    { id: 'pack.new', label: 'New pack', menu: 'Pack', section: 1, run: newPack },
    {
      id: 'pack.delete',
      label: 'Delete pack',
      menu: 'Pack',
      section: 1,
      enabled: pack !== undefined,
      run: () => pack && deletePack(pack),
    },
    {
      id: 'stage.earlier',
      label: 'Move level earlier',
      menu: 'Pack',
      section: 2,
      keys: ['Alt+Up'],
      enabled: stage > 0,
      run: () => pack && shiftStage(pack, levelId, -1),
    },
    {
      id: 'stage.later',
      label: 'Move level later',
      menu: 'Pack',
      section: 2,
      keys: ['Alt+Down'],
      enabled: stage >= 0 && pack?.levelIds.at(-1) !== levelId,
      run: () => pack && shiftStage(pack, levelId, 1),
    },
    {
      id: 'pack.order',
      label: 'Order as campaign',
      menu: 'Pack',
      section: 4,
      enabled: (pack?.levelIds.length ?? 0) > 1,
      run: () => pack && orderAsCampaign(pack),
    },
    {
      id: 'pack.fill',
      label: 'Fill this pack…',
      menu: 'Pack',
      section: 4,
      enabled: pack !== undefined,
      run: () => showDialog('fill'),
    },
    {
      id: 'stage.pin',
      label: 'Pin level to its stage',
      menu: 'Pack',
      section: 2,
      enabled: stage >= 0,
      checked: pack?.pinned?.includes(levelId) ?? false,
      run: () => pack && togglePin(pack, levelId),
    },
    {
      id: 'stage.remove',
      label: 'Remove level from pack',
      menu: 'Pack',
      section: 2,
      enabled: stage >= 0,
      run: () => pack && removeStage(pack, levelId),
    },
    {
      id: 'pack.export',
      label: 'Export pack…',
      menu: 'Pack',
      section: 9,
      keys: ['Mod+E'],
      enabled: pack !== undefined,
      run: () => pack && startExport(pack),
    },
  ]);
}

/** A pack that is known to be blocked is refused at once, with no choices to make first. */
function startExport(pack: Pack): void {
  const { blocking } = readinessOf(pack, useCatalogue.getState().summaries);
  if (blocking.length === 0 && pack.levelIds.length > 0) showDialog('export');
  else void exportPack(pack, { type: 'data', isMinified: false, isZipped: false });
}

function lowerFirst(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}
