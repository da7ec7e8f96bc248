import { useMemo, type ReactElement } from 'react';
import { squaresPath } from '../../../kit/ui/board/cells.ts';
import type { TentsStep } from '../types.ts';
import { useShownTents } from './state.ts';
import { gradeNames, gradesOf } from './technique-grades.ts';

export function TechniqueOverlay({ walk }: { walk: readonly TentsStep[] }): ReactElement {
  const { cells } = useMemo(() => gradesOf(walk), [walk]);
  return (
    <g data-testid="techniques">
      {cells.map((graded, grade) => (
        <g key={grade} className={`technique ${gradeNames[grade]}`}>
          <path d={squaresPath(graded)} />
          {grade > 0 &&
            graded.map(([row, column]) => (
              <text
                key={`${row},${column}`}
                transform={`translate(${column + 0.77} ${row + 0.27}) scale(.02)`}
              >
                {grade + 1}
              </text>
            ))}
        </g>
      ))}
    </g>
  );
}

export function TechniqueKey(): ReactElement {
  const walk = useShownTents().lastAnswer?.analysis.walk;
  const { names } = useMemo(() => gradesOf(walk ?? []), [walk]);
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
