import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { useActions, type Action } from '../../kit/ui/actions/action.ts';
import { ActionMenu } from '../../kit/ui/controls/ActionMenu.tsx';
import { counted } from '../../kit/words.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { deleteSelected, moveSelected, useSelection } from '../state/selection.ts';
import { showDialog } from '../state/window.ts';

const mostPacksInMenu = 30;

export function SelectionBar(): ReactElement | null {
  const count = useSelection(({ several }) => several.length);
  const packs = useCatalogue((state) => state.packs);
  const packId = useCatalogue((state) => state.packId);
  const enabled = useCatalogue(({ levelId }) => levelId !== null) || count > 0;
  const subject = count > 0 ? counted(count, 'level') : 'level';
  const moves = packs
    .filter(({ id }) => id !== packId)
    .slice(-mostPacksInMenu)
    .map((pack): Action => ({
      id: `selection.move.${pack.id}`.slice(0, 100),
      label: `${packId === null ? 'Add' : 'Move'} ${subject} to “${pack.name}”`,
      menu: 'Pack',
      section: 3,
      enabled,
      run: () => moveSelected(pack),
    }));
  const inMenu = { menu: 'Level', section: 1, enabled } as const;
  useActions([
    { id: 'level.tag', label: `Tag ${subject}…`, run: () => showDialog('tag'), ...inMenu },
    {
      id: 'level.delete',
      label: `Delete ${subject}`,
      keys: ['Mod+Backspace'],
      run: deleteSelected,
      ...inMenu,
    },
    ...moves,
  ]);
  if (count === 0) return null;
  return (
    <div className="selection-bar" role="group" aria-label="Selected levels">
      <strong>{count.toLocaleString()} selected</strong>
      <div className="button-row">
        <Button className="button small" onPress={() => showDialog('tag')}>
          Tag…
        </Button>
        <ActionMenu entries={() => moves}>
          <Button className="button small" isDisabled={moves.length === 0}>
            {packId === null ? 'Add to' : 'Move to'}…
          </Button>
        </ActionMenu>
        <Button className="button small" onPress={() => void deleteSelected()}>
          Delete
        </Button>
      </div>
    </div>
  );
}
