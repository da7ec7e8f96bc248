import { useMemo, type ReactElement } from 'react';
import type { Finding } from '../../../kit/analysis.ts';
import { useActions } from '../../../kit/ui/actions/action.ts';
import { cellsWhere } from '../../../kit/grid.ts';
import { squaresPath } from '../../../kit/ui/board/cells.ts';
import { Segmented } from '../../../kit/ui/controls/Segmented.tsx';
import { Hatching } from '../../../kit/ui/editor/Hatching.tsx';
import { tents } from '../index.ts';
import type { TentsLevel } from '../level.ts';
import { TentsBoard, type Clue } from '../play/TentsBoard.tsx';
import type { TentsAnalysis } from '../types.ts';
import { editableDrawingOf, withSolvedTents, type Drawing, type DrawnClue } from './drawing.ts';
import { useShownTents, useTentsSettings } from './state.ts';
import { TechniqueOverlay } from './TechniqueOverlay.tsx';

/** The whole level, with its findings marked. */
export function EditorBoard(): ReactElement {
  const { level: shown, answer, findings } = useShownTents();
  const { show, solution } = useTentsSettings();
  const showsSolution = show !== 'puzzle';
  const isSameSize = answer && tents.sizeOf(answer.level) === tents.sizeOf(shown);
  const analysis = isSameSize ? answer.analysis : undefined;
  const { clues } = useMemo(() => editableDrawingOf(shown), [shown]);
  const grid = useMemo(
    () => (showsSolution ? gridWithTents(shown, analysis, solution === 'second') : shown.grid),
    [shown, analysis, showsSolution, solution],
  );
  // Several solutions are shown by the hatching alone.
  const marked = findings.filter(
    ({ severity, code }) => severity !== 'info' && code !== 'several-solutions',
  );
  const lookOf = (drawn: DrawnClue[], axis: 'rows' | 'columns'): Clue[] =>
    drawn.map(({ value, isHidden }, index) => {
      if (isHidden) return showsSolution ? { value, look: 'hidden' } : { value: null };
      const isWrong = marked.some((finding) => finding[axis]?.includes(index));
      return { value, look: isWrong ? 'wrong' : undefined };
    });
  const givens = cellsWhere(shown.grid, (letter) => letter === 'T' || letter === 'G');
  return (
    <>
      <TentsBoard
        grid={grid}
        rowClues={lookOf(clues.row, 'rows')}
        colClues={lookOf(clues.column, 'columns')}
      >
        {show === 'techniques' && analysis && <TechniqueOverlay walk={analysis.walk} />}
        <Hatching tone="undecided" d={squaresPath(analysis?.undecided ?? [])} />
        <FindingMarks findings={marked} severity="warning" />
        <FindingMarks findings={marked} severity="error" />
      </TentsBoard>
      <path
        className="given-dot"
        d={givens.map(([row, column]) => `M${column + 0.16} ${row + 0.16}h0`).join('')}
      />
    </>
  );
}

/** The first solution is the planned tents, where there are any; the second is one that differs. */
function gridWithTents(
  level: TentsLevel,
  analysis: TentsAnalysis | undefined,
  isSecond: boolean,
): string[] {
  const rowsOf = ({ cells }: Drawing): string[] => cells.map((figures) => figures.join(''));
  const bare = editableDrawingOf({ ...level, editor: undefined });
  const solved = (solution?: string[] | null): string[] =>
    rowsOf(withSolvedTents(bare, solution ?? null));
  const first = level.editor?.cluesFollow
    ? rowsOf(editableDrawingOf(level))
    : solved(analysis?.solution);
  if (!isSecond || !analysis?.otherSolution) return first;
  const other = solved(analysis.otherSolution);
  return other.join() === first.join() ? solved(analysis.solution) : other;
}

function FindingMarks(props: { findings: readonly Finding[]; severity: string }): ReactElement {
  const cells = props.findings.flatMap(({ severity, cells }) =>
    severity === props.severity ? cells : [],
  );
  return <path className={`finding-mark ${props.severity}`} d={squaresPath(cells, 0.05)} />;
}

const solutionOptions = [
  ['first', 'Solution 1'],
  ['second', 'Solution 2'],
] as const;

export function SolutionSwitch({ isHidden }: { isHidden: boolean }): ReactElement {
  const canFlip = !!useShownTents().lastAnswer?.analysis.otherSolution;
  return useMemo(() => <Switch canFlip={canFlip} isHidden={isHidden} />, [canFlip, isHidden]);
}

function Switch({
  canFlip,
  isHidden,
}: {
  canFlip: boolean;
  isHidden: boolean;
}): ReactElement | null {
  const solution = useTentsSettings((settings) => settings.solution);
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
  if (!canFlip || isHidden) return null;
  return (
    <Segmented label="Solution" value={solution} options={solutionOptions} onChange={choose} />
  );
}
