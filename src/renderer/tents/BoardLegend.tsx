import type { ReactElement } from 'react';
import { useActions } from '../actions/action.ts';
import { Segmented } from '../ui/Segmented.tsx';
import type { TentsEditorProps } from './props.ts';
import { useTentsSettings } from './settings.ts';
import { gradeNames, gradesOf } from './technique-grades.ts';

const solutionOptions = [
  ['first', 'Solution 1'],
  ['second', 'Solution 2'],
] as const;

/** What stands under the board: the key to the overlay, or the switch between two solutions. */
export function BoardLegend({ answer, point }: TentsEditorProps): ReactElement | null {
  const { show, solution } = useTentsSettings();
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
  if (!answer || point) return null;
  if (show === 'techniques') {
    const { names } = gradesOf(answer.analysis.walk);
    return (
      <ul className="technique-key" aria-label="Hardest technique needed">
        {names.map(
          (used, grade) =>
            used.size > 0 && (
              <li key={grade} className={gradeNames[grade]}>
                <span>{grade + 1}</span>
                {grade === 0 ? 'Direct rules' : [...used].join(', ')}
              </li>
            ),
        )}
      </ul>
    );
  }
  if (!canFlip) return null;
  return (
    <Segmented label="Solution" value={solution} options={solutionOptions} onChange={choose} />
  );
}
