import type { ReactElement } from 'react';
import { useActions } from '../../../kit/ui/actions/action.ts';
import { Segmented } from '../../../kit/ui/controls/Segmented.tsx';
import type { TentsEditorProps } from './props.ts';
import { useTentsSettings } from './settings.ts';

const solutionOptions = [
  ['first', 'Solution 1'],
  ['second', 'Solution 2'],
] as const;

export function SolutionSwitch({ answer, point }: TentsEditorProps): ReactElement | null {
  const solution = useTentsSettings((settings) => settings.solution);
  const canFlip = !!answer?.analysis.otherSolution;
  const choose = (chosen: typeof solution): void =>
    useTentsSettings.setState({ solution: chosen, show: 'solution' });
  useActions([
    {
      id: 'show.other',
      label: 'Flip between two solutions',
      menu: 'View',
      section: 6,
      keys: ['X'],
      enabled: canFlip,
      run: () => choose(solution === 'first' ? 'second' : 'first'),
    },
  ]);
  if (!canFlip || point) return null;
  return (
    <Segmented label="Solution" value={solution} options={solutionOptions} onChange={choose} />
  );
}
