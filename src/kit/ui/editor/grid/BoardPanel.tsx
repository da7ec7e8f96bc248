import type { ReactElement } from 'react';
import { namedTurns } from '../../../grid.ts';
import { largestSide, puzzleFieldsOf, sizeOf, turned } from '../../../rules/board.ts';
import type { GridDefinition } from '../../../rules/definition.ts';
import { numberSaid } from '../../../rules/draw.ts';
import { blankOf } from '../../../rules/edits.ts';
import { capitalised } from '../../../words.ts';
import { useActions } from '../../actions/action.ts';
import { NumberInput, SizeFields } from '../../controls/NumberInput.tsx';
import { BoardTurns, turnActions } from '../BoardTurns.tsx';
import { ToolPanel } from '../ToolBar.tsx';
import { resized } from './edits.ts';
import type { GridEditorProps } from './ShownBoard.tsx';

export function BoardPanel({
  definition,
  level,
  commit,
}: Pick<GridEditorProps, 'level' | 'commit'> & { definition: GridDefinition }): ReactElement {
  const size = sizeOf(puzzleFieldsOf(definition, level));
  const numbers = Object.entries(definition.numbers ?? {});
  // A kind's own fields would stay behind.
  const canTurn = !definition.fields;
  useActions([
    ...(canTurn
      ? turnActions((turn, label) => commit(label, turned(definition, level, namedTurns[turn])))
      : []),
    {
      id: 'board.clear',
      label: 'Clear board',
      menu: 'Level',
      section: 2,
      run: () => commit('Clear board', { ...level, ...blankOf(definition, size) }),
    },
  ]);
  const resize = (width: number, height: number): void =>
    commit('Resize board', resized(definition, level, { width, height }));
  const label = [
    `${size.width} × ${size.height}`,
    ...numbers.map(([name]) => numberSaid(name, Number(level[name]))),
  ].join(', ');
  return (
    <ToolPanel label={label} id="board.settings" title="Board">
      {definition.size.isSquare ? (
        <NumberInput
          label="Side"
          value={size.width}
          min={1}
          max={largestSide}
          onChange={(side) => resize(side, side)}
        />
      ) : (
        <SizeFields {...size} largest={largestSide} onResize={resize} />
      )}
      {numbers.map(([name, { min, max }]) => (
        <NumberInput
          key={name}
          label={capitalised(name)}
          value={Number(level[name])}
          min={min}
          max={max}
          onChange={(to) => commit(`Set ${name}`, { ...level, [name]: to })}
        />
      ))}
      {canTurn && (
        <div className="button-row">
          <BoardTurns />
        </div>
      )}
    </ToolPanel>
  );
}
