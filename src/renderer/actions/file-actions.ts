import { registry } from '../../kinds/index.ts';
import { useActions, type Action } from '../../kit/ui/actions/action.ts';
import { undoActions } from '../../kit/ui/actions/undo-actions.ts';
import { call } from '../bridge.ts';
import { levelOf, useCatalogue } from '../state/catalogue.ts';
import { redo, undo, useHistory } from '../state/history.ts';
import { importFiles, importText } from '../state/importing.ts';
import { listedKinds } from '../state/kinds.ts';
import { addLevel } from '../state/level-edits.ts';
import { showDialog } from '../state/window.ts';

export function useFileActions(): void {
  const lastDone = useHistory(({ done }) => done.at(-1)?.label);
  const lastUndone = useHistory(({ undone }) => undone.at(-1)?.label);
  const openKind = useCatalogue((state) => levelOf(state)?.kind) ?? registry.kinds[0].name;
  useActions([
    ...registry.kinds.map((kind): Action => ({
      id: `new.${kind.name}`,
      label: `New ${kind.label} level`,
      menu: 'File',
      section: 1,
      keys: kind.name === openKind ? ['Mod+N'] : undefined,
      run: () => addLevel('New level', kind.blank()),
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
      id: 'kinds.add',
      label: 'Add a kind…',
      menu: 'File',
      section: 6,
      run: () => call('kinds.add', null),
    },
    {
      id: 'kinds.reload',
      label: 'Reload kinds',
      menu: 'File',
      section: 6,
      enabled: listedKinds.length > 0,
      run: () => call('kinds.reload', null),
    },
    ...listedKinds.map(({ name, path }, index): Action => ({
      id: `kinds.remove.${index}`,
      label: `Remove the kind ${name ?? `in ${path.replace(/.*[\\/]/, '')}`}`,
      menu: 'File',
      section: 6,
      run: () => call('kinds.remove', { index }),
    })),
    ...undoActions(
      { label: labelOf('Undo', lastDone), enabled: lastDone !== undefined, run: undo },
      { label: labelOf('Redo', lastUndone), enabled: lastUndone !== undefined, run: redo },
    ),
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

function labelOf(verb: string, edit: string | undefined): string {
  return edit ? `${verb} ${edit.charAt(0).toLowerCase()}${edit.slice(1)}` : verb;
}
