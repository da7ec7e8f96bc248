import type { Action } from './action.ts';

type Step = Pick<Action, 'label' | 'enabled' | 'run'>;

const noRedo: Step = { label: 'Redo', enabled: false, run: () => undefined };

/** A view with a history of its own offers these in the place of the catalogue's. */
export function undoActions(undo: Step, redo = noRedo): Action[] {
  const inMenu = { menu: 'Edit', section: 1 } as const;
  return [
    { id: 'undo', menuLabel: 'Undo', keys: ['Mod+Z'], ...inMenu, ...undo },
    { id: 'redo', menuLabel: 'Redo', keys: ['Mod+Shift+Z', 'Mod+Y'], ...inMenu, ...redo },
  ];
}
