/** What a grid kind's editor draws: the draft with its answer, or a step of the walk. */
import { useMemo, type ReactElement } from 'react';
import { create } from 'zustand';
import type { GridAnalysis } from '../../../rules/analyse.ts';
import { puzzleFieldsOf, sizeOf, type GridLevel } from '../../../rules/board.ts';
import type { GridDefinition } from '../../../rules/definition.ts';
import type { GridKind } from '../../../rules/grid-kind.ts';
import { useActions } from '../../actions/action.ts';
import { squaresPath } from '../../board/cells.ts';
import { Segmented } from '../../controls/Segmented.tsx';
import { fitting, GridBoard } from '../../grid/GridBoard.tsx';
import { useShown, type EditorProps } from '../editor-view.ts';
import { Hatching } from '../Hatching.tsx';
import { intendedOf } from './edits.ts';

export type GridEditorProps = EditorProps<GridLevel, GridAnalysis>;

type Show = 'puzzle' | 'solution' | 'other';
const useShow = create<{ show: Show }>(() => ({ show: 'solution' }));

export function DraftBoard({ definition }: { definition: GridDefinition }): ReactElement {
  const { level, answer, findings } = useShown<GridLevel, GridAnalysis>();
  const show = useShow((state) => state.show);
  const { width, height } = sizeOf(puzzleFieldsOf(definition, level));
  const isUnstarted = answer?.analysis.findings.some(({ code }) => code === 'empty-board');
  const [first, second] = [answer?.analysis.solution, answer?.analysis.otherSolution].map((rows) =>
    isUnstarted ? undefined : fitting(rows, width, height),
  );
  const intended = intendedOf(definition, level, first);
  const other = second && String(second) === String(intended) ? first : second;
  const rows = { puzzle: undefined, solution: intended, other: other ?? intended }[show];
  const marked = (severity: string): string =>
    squaresPath(
      findings.flatMap((it) =>
        it.severity === severity && it.code !== 'several-solutions' ? it.cells : [],
      ),
      0.05,
    );
  return (
    <>
      <GridBoard definition={definition} level={level} rows={rows} />
      <Hatching tone="undecided" d={squaresPath((first && answer?.analysis.undecided) ?? [])} />
      <path className="finding-mark warning" d={marked('warning')} />
      <path className="finding-mark error" d={marked('error')} />
    </>
  );
}

export function ShowSwitch({ hasPicture }: { hasPicture: boolean }): ReactElement {
  const hasOther = !!useShown<GridLevel, GridAnalysis>().lastAnswer?.analysis.otherSolution;
  return useMemo(
    () => <Switch hasOther={hasOther} hasPicture={hasPicture} />,
    [hasOther, hasPicture],
  );
}

function Switch({
  hasOther,
  hasPicture,
}: {
  hasOther: boolean;
  hasPicture: boolean;
}): ReactElement {
  const wanted = useShow((state) => state.show);
  const options: [Show, string][] = [
    ['puzzle', 'Puzzle'],
    ['solution', hasPicture ? 'Picture' : 'Solution'],
  ];
  if (hasOther) options.push(['other', 'Another']);
  const show = options.some(([name]) => name === wanted) ? wanted : 'solution';
  const choose = (chosen: Show): void => useShow.setState({ show: chosen });
  const next = options[(options.findIndex(([name]) => name === show) + 1) % options.length];
  useActions([
    {
      id: 'show.next',
      label: 'Show the puzzle or a solution',
      menu: 'View',
      section: 6,
      keys: ['X'],
      run: () => choose(next[0]),
    },
  ]);
  return <Segmented<Show> label="Show" value={show} options={options} onChange={choose} />;
}

export function StepBoard({
  kind,
  point,
}: {
  kind: GridKind;
  point: NonNullable<GridEditorProps['point']>;
}): ReactElement {
  const { level, moves, step, cells, is } = point;
  const state = useMemo(
    () => moves.reduce((now, move) => kind.apply(level, now, move), kind.start(level)),
    [kind, level, moves],
  );
  return (
    <>
      <GridBoard definition={kind.definition} level={level} {...state} showsBlanks />
      <path className="step-reason" d={squaresPath(step?.because ?? [], 0.06)} />
      <path
        className={is === 'contradiction' ? 'finding-mark error' : 'step-change'}
        data-testid="step-cells"
        d={squaresPath(cells, 0.05)}
      />
    </>
  );
}
