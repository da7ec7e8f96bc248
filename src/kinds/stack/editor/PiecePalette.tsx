import { RotateCw } from 'lucide-react';
import type { PointerEvent, ReactElement } from 'react';
import { Toolbar } from 'react-aria-components';
import { useActions } from '../../../kit/ui/actions/action.ts';
import { IconButton } from '../../../kit/ui/controls/Button.tsx';
import { pieceNames, type PieceName } from '../pieces.ts';
import { Blocks, PieceArt } from '../play/Blocks.tsx';
import { queued } from './board-edits.ts';
import { useStackSettings, type StackEditorProps } from './state.ts';

interface PiecePaletteProps extends StackEditorProps {
  onGrab(piece: PieceName, event: PointerEvent): void;
}

/** The seven pieces. Any can be dragged out; a click does what the tool does with it. */
export function PiecePalette({ level, commit, onGrab }: PiecePaletteProps): ReactElement {
  const { tool, colour, piece, rotation } = useStackSettings();
  const chosen = { paint: colour, piece, queue: undefined, erase: undefined }[tool];

  function choose(name: PieceName): void {
    if (tool === 'queue') commit(`Queue ${name}`, queued(level, name));
    else if (tool === 'paint') useStackSettings.setState({ colour: name });
    else useStackSettings.setState({ tool: 'piece', piece: name, rotation: 0 });
  }
  const turn = (): void =>
    useStackSettings.setState({ tool: 'piece', rotation: (rotation + 1) % 4 });
  useActions([
    {
      id: 'piece.turn',
      label: 'Turn the piece in hand',
      menu: 'Tools',
      section: 2,
      keys: ['R'],
      run: turn,
    },
  ]);

  return (
    <Toolbar className="tool-options piece-palette" aria-label="Pieces">
      <button
        aria-label="Grey"
        title="Grey"
        aria-pressed={chosen === 'X'}
        onClick={() => useStackSettings.setState({ tool: 'paint', colour: 'X' })}
      >
        <svg viewBox="-0.7 -0.7 2.4 2.4" aria-hidden>
          <Blocks letter="X" cells={[[0, 0]]} />
        </svg>
      </button>
      {pieceNames.map((name) => (
        <button
          key={name}
          aria-label={`${name} piece`}
          title={`${name} piece`}
          aria-pressed={chosen === name}
          onClick={() => choose(name)}
          onPointerDown={(event) => event.button === 0 && onGrab(name, event)}
        >
          <svg viewBox="-2.2 -2.2 4.4 4.4" aria-hidden>
            <PieceArt piece={name} rotation={name === piece ? rotation : 0} />
          </svg>
        </button>
      ))}
      <IconButton
        icon={RotateCw}
        label="Turn the piece in hand"
        action="piece.turn"
        onPress={turn}
      />
    </Toolbar>
  );
}
