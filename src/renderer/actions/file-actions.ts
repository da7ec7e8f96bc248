import { allKinds } from '../../engine/registry.ts';
import { levelOf, useCatalogue } from '../state/catalogue.ts';
import { redo, undo, useHistory } from '../state/history.ts';
import { addLevels } from '../state/level-edits.ts';
import { importFiles, importText } from '../state/transfer.ts';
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

function lowerFirst(text: string): string {
  return text.charAt(0).toLowerCase() + text.slice(1);
}
