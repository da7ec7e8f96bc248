import type { ReactElement } from 'react';
import {
  Autocomplete,
  Dialog,
  Input,
  Menu,
  Modal,
  ModalOverlay,
  TextField,
} from 'react-aria-components';
import { menuNames } from '../../ipc/menus.ts';
import { allActions, runAction } from '../actions/action.ts';
import { showDialog } from '../state/window.ts';
import { EntryItem } from '../ui/ActionMenu.tsx';

export function CommandPalette(): ReactElement {
  return (
    <ModalOverlay className="overlay" isOpen isDismissable onOpenChange={() => showDialog(null)}>
      <Modal className="modal palette">
        <Dialog aria-label="Commands">
          <Commands />
        </Dialog>
      </Modal>
    </ModalOverlay>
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
  showDialog(null);
  requestAnimationFrame(() => setTimeout(() => runAction(id)));
}

function hasEveryWord(text: string, typed: string): boolean {
  const words = typed.toLowerCase().split(/\s+/);
  return words.every((word) => text.toLowerCase().includes(word));
}
