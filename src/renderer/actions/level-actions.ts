import { useActions, type Action } from '../../kit/ui/actions/action.ts';
import { makeTutorial } from '../state/candidates.ts';
import { levelOf, useCatalogue } from '../state/catalogue.ts';
import { generatingKinds } from '../state/kinds.ts';
import { duplicateLevel } from '../state/level-edits.ts';
import { openLevel } from '../state/loading.ts';
import { showDialog } from '../state/window.ts';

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
    ...generatingKinds().map(({ name, label }): Action => ({
      id: `tutorial.${name}`,
      label: `Make a tutorial for ${label}`,
      menu: 'Pack',
      section: 5,
      run: () => makeTutorial(name),
    })),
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
