import './controls.css';
import { Check } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Menu, MenuItem, MenuTrigger, Popover, Separator } from 'react-aria-components';
import type { Action } from '../actions/action.ts';
import { keysLabel } from '../actions/keys.ts';

export type MenuEntry = Omit<Action, 'menu'>;

interface ActionMenuProps {
  /** Called when the menu opens. */
  entries(): readonly MenuEntry[];
  /** The button that opens it. */
  children: ReactNode;
}

export function ActionMenu({ entries, children }: ActionMenuProps): ReactElement {
  return (
    <MenuTrigger>
      {children}
      <Popover className="popover" placement="bottom start" offset={6}>
        <Entries entries={entries} />
      </Popover>
    </MenuTrigger>
  );
}

function Entries({ entries }: Pick<ActionMenuProps, 'entries'>): ReactElement {
  return (
    <Menu className="menu">
      {entries().flatMap((entry, index, all) => [
        index > 0 && all[index - 1].section !== entry.section && (
          <Separator key={`before ${entry.id}`} />
        ),
        <EntryItem key={entry.id} entry={entry} />,
      ])}
    </Menu>
  );
}

export function EntryItem({ entry, note }: { entry: MenuEntry; note?: string }): ReactElement {
  return (
    <MenuItem
      id={entry.id}
      className="menu-item"
      textValue={note ? `${entry.label} ${note}` : entry.label}
      isDisabled={entry.enabled === false}
      onAction={() => void entry.run()}
    >
      <span className="menu-check">{entry.checked && <Check size={14} aria-label="On" />}</span>
      <span className="menu-label">{entry.label}</span>
      {entry.keys && <kbd>{keysLabel(entry.keys[0])}</kbd>}
      {note && <span className="menu-note">{note}</span>}
    </MenuItem>
  );
}
