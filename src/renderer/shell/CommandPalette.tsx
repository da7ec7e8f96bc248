import type { ReactElement } from 'react';
import { Autocomplete, Input, Menu, TextField } from 'react-aria-components';
import { allActions, runAction } from '../../kit/ui/actions/action.ts';
import { EntryItem } from '../../kit/ui/controls/ActionMenu.tsx';
import { menuNames } from '../../kit/words.ts';
import { closeDialog, ModalDialog } from '../ui/ModalDialog.tsx';

export function CommandPalette(): ReactElement {
  return (
    <ModalDialog className="palette" aria-label="Commands">
      <Commands />
    </ModalDialog>
  );
}

function Commands(): ReactElement {
  const actions = allActions()
    .filter(({ id, enabled }) => enabled !== false && id !== 'commands')
    .sort((a, b) => menuNames.indexOf(a.menu) - menuNames.indexOf(b.menu));
  return (
    <Autocomplete filter={hasEveryWord}>
      <TextField aria-label="Find a command" autoFocus>
        <Input placeholder="Type a command…" />
      </TextField>
      <Menu
        className="menu"
        aria-label="Commands"
        renderEmptyState={() => <p className="menu-empty">No command has those words.</p>}
      >
        {actions.map((action) => (
          <EntryItem
            key={action.id}
            note={action.menu}
            entry={{ ...action, run: () => closeAndRun(action.id) }}
          />
        ))}
      </Menu>
    </Autocomplete>
  );
}

/** Closing hands the focus back a frame later, and must not take it from the action. */
function closeAndRun(id: string): void {
  closeDialog();
  requestAnimationFrame(() => setTimeout(() => runAction(id)));
}

function hasEveryWord(text: string, typed: string): boolean {
  const words = typed.toLowerCase().split(/\s+/);
  return words.every((word) => text.toLowerCase().includes(word));
}
