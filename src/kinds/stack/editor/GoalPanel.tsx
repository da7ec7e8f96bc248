import type { ReactElement } from 'react';
import { Check } from '../../../kit/ui/controls/Check.tsx';
import { NumberInput } from '../../../kit/ui/controls/NumberInput.tsx';
import { Segmented } from '../../../kit/ui/controls/Segmented.tsx';
import { ToolPanel } from '../../../kit/ui/editor/ToolBar.tsx';
import { capitalised, counted } from '../../../kit/words.ts';
import { describeGoal, type Goal } from '../goal.ts';
import { mostLines } from '../level.ts';
import { spinName } from '../spin.ts';
import type { StackEditorProps } from './state.ts';

const sorts = [
  ['clear', 'All clear'],
  ['exact', 'All, in N'],
  ['lines', 'N lines'],
  ['spin', 'T-spin'],
  ['combo', 'Combo'],
  ['dig', 'Dig'],
] as const;
type Sort = (typeof sorts)[number][0];

function goalOf(sort: Sort, count: number, mini = false): Goal {
  if (sort === 'spin') return { type: 'spin', lines: Math.min(count, mini ? 2 : 3), mini };
  if (sort === 'combo') return { type: 'combo', clears: Math.max(count, 1) };
  if (sort === 'clear' || sort === 'dig') return { type: sort };
  return { type: sort === 'exact' ? 'clear' : 'lines', lines: Math.max(count, 1) };
}

function labelOf(goal: Goal): string {
  if (goal.type === 'spin') return capitalised(spinName(goal));
  if (goal.type === 'combo') return `Combo of ${goal.clears}`;
  if (goal.type === 'dig') return 'Dig';
  if (goal.lines === undefined) return 'All clear';
  return `${goal.type === 'clear' ? 'All in' : 'Clear'} ${counted(goal.lines, 'line')}`;
}

export function GoalPanel({ level, commit }: StackEditorProps): ReactElement {
  const { goal } = level;
  const count = goal.type === 'dig' ? undefined : goal.type === 'combo' ? goal.clears : goal.lines;
  const sort = goal.type === 'clear' && count !== undefined ? 'exact' : goal.type;
  const isMini = goal.type === 'spin' && goal.mini === true;
  // A studio's own fields of the goal stay.
  const { lines: _lines, clears: _clears, mini: _mini, ...kept } = goal;
  const setGoal = (next: Goal): void =>
    commit('Set goal', { ...level, goal: { ...kept, ...next } });
  return (
    <ToolPanel id="stack.goal" label={labelOf(goal)} title="Goal">
      <Segmented<Sort>
        label="Goal"
        value={sort}
        options={sorts}
        onChange={(chosen) =>
          setGoal(goalOf(chosen, chosen === 'spin' ? 2 : (count ?? level.field.length)))
        }
      />
      {count !== undefined && (
        <NumberInput
          label={sort === 'combo' ? 'Clears' : 'Lines'}
          value={count}
          min={sort === 'spin' ? 0 : 1}
          max={sort === 'spin' ? 3 : mostLines}
          onChange={(to) => setGoal(goalOf(sort, to, isMini))}
        />
      )}
      {goal.type === 'spin' && (
        <Check
          label="A mini T-spin"
          value={isMini}
          onChange={(mini) => setGoal(goalOf('spin', goal.lines, mini))}
        />
      )}
      <Check
        label="Use every piece"
        value={level.useAll ?? false}
        onChange={(useAll) => commit('Set goal', { ...level, useAll: useAll || undefined })}
      />
      <p className="muted">{describeGoal(level)}.</p>
    </ToolPanel>
  );
}
