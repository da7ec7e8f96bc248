import type { ReactElement } from 'react';
import { NumberInput, SizeFields } from '../../../kit/ui/controls/NumberInput.tsx';
import { SegmentedField } from '../../../kit/ui/controls/Segmented.tsx';
import { ToolPanel } from '../../../kit/ui/editor/ToolBar.tsx';
import { defaultScreen, largestSide, type FitLevel } from '../level.ts';
import { isPinned, opensAsSolved } from '../opening/scramble.ts';
import { resized } from './board-edits.ts';
import type { FitEditorProps } from './state.ts';

const turnings = [
  ['none', 'Neither'],
  ['rotate', 'Turn'],
  ['flip', 'Turn and flip'],
] as const;

export function BoardPanel({ level, commit, rework }: FitEditorProps): ReactElement {
  const { rows, cols, screen = defaultScreen, leastKept = 0, turning = 'none' } = level;
  const set = (label: string, fields: Partial<FitLevel>): void =>
    commit(label, { ...level, ...fields });
  function setTurning(chosen: typeof turning): void {
    set('Set turning', { turning: chosen });
    // Pieces that were seated before they could turn all lie as the solution needs them.
    const seated = level.pieces.filter((piece) => piece.seat && !isPinned(piece));
    if (opensAsSolved({ ...level, turning: chosen }, seated)) void rework('Scramble', 'scramble');
  }
  return (
    <ToolPanel id="board.settings" label={`${cols} × ${rows}`} title="Board">
      <SizeFields
        width={cols}
        height={rows}
        largest={largestSide}
        onResize={(width, height) => commit('Resize board', resized(level, width, height))}
      />
      <SegmentedField
        label="The player may turn or flip pieces"
        value={turning}
        options={turnings}
        onChange={setTurning}
      />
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
