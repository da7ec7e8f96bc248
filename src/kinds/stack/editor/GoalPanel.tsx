import type { ReactElement } from 'react';
import { NumberInput } from '../../../kit/ui/controls/NumberInput.tsx';
import { Segmented } from '../../../kit/ui/controls/Segmented.tsx';
import { ToolPanel } from '../../../kit/ui/editor/ToolBar.tsx';
import { counted } from '../../../kit/words.ts';
import { mostLines, type StackLevel } from '../level.ts';
import type { StackEditorProps } from './state.ts';

const goalOptions = [
  ['clear', 'All clear'],
  ['exact', 'All, in N'],
  ['lines', 'N lines'],
] as const;

export function GoalPanel({ level, commit }: StackEditorProps): ReactElement {
  const { type, lines } = level.goal;
  const sort = type === 'clear' && lines !== undefined ? 'exact' : type;
  function setGoal(chosen: typeof sort, count = lines ?? Math.max(1, level.field.length)): void {
    const goal: StackLevel['goal'] =
      chosen === 'lines'
        ? { ...level.goal, type: 'lines', lines: count }
        : { ...level.goal, type: 'clear', lines: chosen === 'exact' ? count : undefined };
    commit('Set goal', { ...level, goal });
  }
  const amount = counted(lines ?? 0, 'line');
  const [label, meaning] = {
    clear: ['All clear', 'Empty the matrix, in any number of lines.'],
    exact: [`All in ${amount}`, `Empty the matrix by clearing exactly ${amount}.`],
    lines: [`Clear ${amount}`, `Clear at least ${amount}. Blocks may be left.`],
  }[sort];
  return (
    <ToolPanel id="stack.goal" label={label} title="Goal">
      <Segmented<typeof sort> label="Goal" value={sort} options={goalOptions} onChange={setGoal} />
      {lines !== undefined && (
        <NumberInput
          label="Lines"
          value={lines}
          min={1}
          max={mostLines}
          onChange={(count) => setGoal(sort, count)}
        />
      )}
      <p className="muted">{meaning}</p>
    </ToolPanel>
  );
}
