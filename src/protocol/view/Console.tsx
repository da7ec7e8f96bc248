import { RotateCcw } from 'lucide-react';
import { useMemo, useState, type KeyboardEvent, type ReactElement } from 'react';
import { create } from 'zustand';
import { useActions } from '../../kit/ui/actions/action.ts';
import { IconButton } from '../../kit/ui/controls/Button.tsx';
import { replay } from '../replay.ts';
import { SessionBoard } from './SessionBoard.tsx';
import { Transcript } from './Transcript.tsx';

const hint =
  'I O T S Z J L spawn a piece, < > v move it, ( ) turn it and V drops it. s clears full rows, p prints the matrix and c empties it. Try T)<<V. The up arrow brings back earlier lines.';

/** The game that is showing began at line `start` of the history. */
const useConsole = create<{ history: string[]; start: number }>(() => ({ history: [], start: 0 }));

const restart = (): void => useConsole.setState(({ history }) => ({ start: history.length }));

export function Console(): ReactElement {
  const { history, start } = useConsole();
  const { session, exchanges } = useMemo(() => replay(history.slice(start)), [history, start]);
  const [draft, setDraft] = useState('');
  const [back, setBack] = useState(0);
  useActions([
    {
      id: 'protocol.restart',
      label: 'Restart the console',
      menu: 'Tools',
      section: 2,
      run: restart,
    },
  ]);

  function send(lines: string[]): void {
    if (session.hasQuit) restart();
    useConsole.setState({ history: [...history, ...lines] });
    setDraft('');
    setBack(0);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && draft.trim() !== '') send([draft]);
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    event.preventDefault();
    const next = back + (event.key === 'ArrowUp' ? 1 : -1);
    if (next < 0 || next > history.length) return;
    setBack(next);
    setDraft(next === 0 ? '' : history[history.length - next]);
  }

  return (
    <div className="protocol-session">
      <SessionBoard session={session} />
      <div className="protocol-side">
        <Transcript exchanges={exchanges} hint={hint} />
        <div className="input-row">
          <input
            className="text-input"
            aria-label="Protocol command"
            placeholder={session.hasQuit ? 'Type to start a new game' : 'Type commands, then Enter'}
            spellCheck={false}
            value={draft}
            onChange={({ target }) => setDraft(target.value)}
            onKeyDown={onKeyDown}
            onPaste={(event) => {
              // A field would join the rows that follow a `g` into one line.
              const lines = (draft + event.clipboardData.getData('text')).trimEnd().split(/\r?\n/);
              if (lines.length === 1) return;
              event.preventDefault();
              send(lines);
            }}
          />
          <IconButton icon={RotateCcw} label="Restart the console" isFramed onPress={restart} />
        </div>
      </div>
    </div>
  );
}
