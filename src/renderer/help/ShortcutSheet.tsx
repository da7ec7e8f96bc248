import './help.css';
import { RotateCcw } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { Button, Heading } from 'react-aria-components';
import { editorViewNamed } from '../../kinds/editor-views.ts';
import { playViewNamed } from '../../kinds/play-views.ts';
import { allActions, type Action } from '../../kit/ui/actions/action.ts';
import { keysLabel, keysOf } from '../../kit/ui/actions/keys.ts';
import { IconButton } from '../../kit/ui/controls/Button.tsx';
import { menuNames } from '../../kit/words.ts';
import { levelOf, useCatalogue } from '../state/catalogue.ts';
import { useWindow } from '../state/window.ts';
import { ModalDialog } from '../ui/ModalDialog.tsx';
import { SearchInput } from '../ui/SearchInput.tsx';

/** The keys of every action that is on offer, which can be changed here. */
export function ShortcutSheet(): ReactElement {
  const shortcuts = useWindow((state) => state.shortcuts);
  const [query, setQuery] = useState('');
  const [message, setMessage] = useState('');
  const actions = allActions();
  const shown = actions.filter(({ id, label, keys }) =>
    query === ''
      ? keys !== undefined || id in shortcuts
      : label.toLowerCase().includes(query.toLowerCase()),
  );

  function bind(action: Action, keys: string): void {
    const rival = actions.find((other) => other.id !== action.id && other.keys?.includes(keys));
    setMessage(rival ? `${keysLabel(keys)} no longer runs “${rival.label}”.` : '');
    useWindow.setState({
      shortcuts: { ...shortcuts, ...(rival && { [rival.id]: '' }), [action.id]: keys },
    });
  }

  function reset(id: string): void {
    const others = Object.entries(shortcuts).filter(([other]) => other !== id);
    useWindow.setState({ shortcuts: Object.fromEntries(others) });
  }

  return (
    <ModalDialog className="shortcut-sheet">
      <header>
        <Heading slot="title">Keyboard shortcuts</Heading>
        <SearchInput label="Find any action" value={query} onChange={setQuery} />
      </header>
      <p className="muted" role="status">
        {message ||
          'These are for the view that is open. Click one and press its new keys; Backspace leaves it with none.'}
      </p>
      <div className="shortcut-groups">
        {query === '' && <BoardKeys />}
        {menuNames.map((menu) => {
          const members = shown.filter((action) => action.menu === menu);
          if (members.length === 0) return null;
          return (
            <section key={menu}>
              <h3 className="heading">{menu}</h3>
              {members.map((action) => (
                <div key={action.id} className="shortcut">
                  <span>{action.label}</span>
                  {action.id in shortcuts && (
                    <IconButton
                      icon={RotateCcw}
                      label={`Reset ${action.label}`}
                      onPress={() => reset(action.id)}
                    />
                  )}
                  <KeyCatcher action={action} onKeys={(keys) => bind(action, keys)} />
                </div>
              ))}
            </section>
          );
        })}
      </div>
      <div className="button-row">
        <Button
          className="button"
          isDisabled={Object.keys(shortcuts).length === 0}
          onPress={() => useWindow.setState({ shortcuts: {} })}
        >
          Reset all
        </Button>
        <Button slot="close" className="button primary">
          Done
        </Button>
      </div>
    </ModalDialog>
  );
}

function KeyCatcher({
  action,
  onKeys,
}: {
  action: Action;
  onKeys(keys: string): void;
}): ReactElement {
  const [isWaiting, setWaiting] = useState(false);
  const current = action.keys ? keysLabel(action.keys[0]) : 'None';

  function onKeyDown(event: KeyboardEvent): void {
    if (!isWaiting || event.key === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    const keys = keysOf(event.nativeEvent);
    if (keys === null) return;
    setWaiting(false);
    if (keys !== 'Escape') onKeys(keys === 'Backspace' ? '' : keys);
  }

  return (
    <button
      className="button small"
      aria-label={`${action.label}: ${current}`}
      aria-pressed={isWaiting}
      onClick={() => setWaiting(true)}
      onBlur={() => setWaiting(false)}
      onKeyDown={onKeyDown}
    >
      {isWaiting ? 'Press keys…' : current}
    </button>
  );
}

/** The keys of the board that is on screen. They belong to the board, so they are not rebound. */
function BoardKeys(): ReactElement | null {
  const kind = useCatalogue((state) => levelOf(state)?.kind);
  const view = useWindow((state) => state.view);
  if (kind === undefined || (view !== 'design' && view !== 'playtest')) return null;
  return (
    <section>
      <h3 className="heading">On the board</h3>
      {(view === 'design' ? editorViewNamed(kind).boardKeys : playViewNamed(kind).keys).map(
        ([keys, effect]) => (
          <div key={keys} className="shortcut">
            <span>{effect}</span>
            <kbd>{keys}</kbd>
          </div>
        ),
      )}
    </section>
  );
}
