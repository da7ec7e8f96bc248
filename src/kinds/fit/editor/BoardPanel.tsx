import type { ReactElement } from 'react';
import { namedTurns } from '../../../kit/grid.ts';
import { useActions } from '../../../kit/ui/actions/action.ts';
import { NumberInput, SizeFields } from '../../../kit/ui/controls/NumberInput.tsx';
import { SegmentedField } from '../../../kit/ui/controls/Segmented.tsx';
import { BoardTurns, turnActions } from '../../../kit/ui/editor/BoardTurns.tsx';
import { ToolPanel } from '../../../kit/ui/editor/ToolBar.tsx';
import { defaultScreen, largestSide, widestGap, type FitLevel } from '../level.ts';
import { gapOf } from '../opening/body.ts';
import { isSettled, opensAsSolved } from '../opening/scramble.ts';
import { resized } from './board-edits.ts';
import type { FitEditorProps } from './state.ts';

const turnings = [
  ['none', 'Neither'],
  ['rotate', 'Turn'],
  ['flip', 'Turn and flip'],
] as const;

const layouts = [
  ['around', 'Around'],
  ['trays', 'In trays'],
] as const;

export function BoardPanel({ level, commit, rework }: FitEditorProps): ReactElement {
  const { rows, cols, screen = defaultScreen, leastKept = 0, turning = 'none' } = level;
  const set = (label: string, fields: Partial<FitLevel>): void =>
    commit(label, { ...level, ...fields });
  function setTurning(chosen: typeof turning): void {
    set('Set turning', { turning: chosen });
    // Pieces that were seated before they could turn all lie as the solution needs them.
    const seated = level.pieces.filter((piece) => piece.seat && !isSettled(level, piece));
    if (opensAsSolved({ ...level, turning: chosen }, seated)) void rework('Scramble', 'scramble');
  }
  const layOut = (settings: FitLevel['scramble']): void =>
    void rework('Lay out', 'lay-out', { ...level.scramble, ...settings });
  // R and M turn the selected piece.
  useActions(
    turnActions((turn, label) => rework(label, 'turn', { turn: namedTurns[turn] })).map((action) =>
      action.keys?.[0].startsWith('Shift') ? action : { ...action, keys: undefined },
    ),
  );
  return (
    <ToolPanel id="board.settings" label={`${cols} × ${rows}`} title="Board">
      <SizeFields
        width={cols}
        height={rows}
        largest={largestSide}
        onResize={(width, height) => commit('Resize board', resized(level, width, height))}
      />
      <div className="button-row">
        <BoardTurns />
      </div>
      <SegmentedField
        label="The player may turn or flip pieces"
        value={turning}
        options={turnings}
        onChange={setTurning}
      />
      <div className="field-row">
        <SegmentedField
          label="Pieces start"
          value={level.scramble?.layout ?? 'around'}
          options={layouts}
          onChange={(layout) => layOut({ layout })}
        />
        <NumberInput
          label="Gap"
          value={gapOf(level)}
          min={0}
          max={widestGap}
          onChange={(gap) => layOut({ gap })}
        />
      </div>
      <div className="field-row">
        {(['width', 'height'] as const).map((extent) => (
          <NumberInput
            key={extent}
            label={extent === 'width' ? 'Screen across' : 'Screen down'}
            value={screen[extent]}
            min={1}
            max={9999}
            onChange={(value) => set('Set screen', { screen: { ...screen, [extent]: value } })}
          />
        ))}
      </div>
      <NumberInput
        label="Warn when kept is below (%)"
        value={Math.round(leastKept * 100)}
        min={0}
        max={100}
        onChange={(percent) => set('Set least kept', { leastKept: percent / 100 })}
      />
    </ToolPanel>
  );
}
