import { Star } from 'lucide-react';
import { memo, useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { Button, Toolbar } from 'react-aria-components';
import { groupedBy } from '../../../kit/collections.ts';
import { cellsWhere } from '../../../kit/grid.ts';
import { useActions } from '../../../kit/ui/actions/action.ts';
import { Check } from '../../../kit/ui/controls/Check.tsx';
import { Drawer } from '../../../kit/ui/editor/Drawer.tsx';
import { counted } from '../../../kit/words.ts';
import { canonicalOf, fieldOf, matrixOf, type StackLevel } from '../level.ts';
import { placeOf } from '../matrix.ts';
import { matrixHeight, matrixWidth } from '../pieces.ts';
import { Blocks } from '../play/Blocks.tsx';
import type { ListedSolution, SolutionList } from '../types.ts';
import { showDrawer, type StackEditorProps } from './state.ts';

interface SolutionBrowserProps extends StackEditorProps {
  watched: ListedSolution | undefined;
  onWatch(solution: ListedSolution): void;
  onRecord(): void;
}

const [firstLimit, lastLimit] = [100, 10_000];
/** Edits often come in runs, and only the last needs its solutions. */
const quietTime = 200;

export function SolutionBrowser({
  level,
  commit,
  runTask,
  watched,
  onWatch,
  onRecord,
}: SolutionBrowserProps): ReactElement {
  const [limit, setLimit] = useState(firstLimit);
  const [found, setFound] = useState<SolutionList & { subject: string }>();
  const subject = canonicalOf(level) + level.intendedSolution;
  const list = useEffectEvent(() =>
    runTask<SolutionList>('Finding solutions', 'solutions', { limit }),
  );
  useEffect(() => {
    let isWanted = true;
    const timer = setTimeout(
      () => void list().then((made) => isWanted && made && setFound({ ...made, subject })),
      quietTime,
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [subject, limit]);
  const { solutions = [], isComplete = true } = found?.subject === subject ? found : {};

  const canIntend = watched !== undefined && watched.script !== level.intendedSolution;
  const intend = (): void =>
    commit('Intend solution', { ...level, intendedSolution: watched?.script });
  useActions([
    {
      id: 'stack.intend',
      label: 'Intend this solution',
      menu: 'Level',
      section: 4,
      enabled: canIntend,
      run: intend,
    },
  ]);
  const controls = (
    <>
      <span role="status">
        {found?.subject !== subject
          ? 'Searching…'
          : `${isComplete ? '' : 'The first '}${counted(solutions.length, 'solution')}`}
      </span>
      <Button className="button small" isDisabled={!canIntend} onPress={intend}>
        Intend this one
      </Button>
      <Button className="button small" onPress={onRecord}>
        Play my own
      </Button>
      <Check
        label="Must be the only one"
        value={level.mustBeUnique ?? false}
        onChange={(is) =>
          commit('Require one solution', { ...level, mustBeUnique: is || undefined })
        }
      />
    </>
  );
  const startOf = ({ steps: [{ piece, startCells }] }: ListedSolution): string =>
    `${piece} in ${placeOf(startCells)}`;
  const top = Math.min(
    matrixHeight - Math.max(2, fieldOf(level.field).length),
    ...solutions.flatMap(({ steps }) =>
      Math.min(...steps.map(({ startCells }) => startCells[0][0])),
    ),
  );
  return (
    <Drawer title="Solutions" controls={controls} onClose={() => showDrawer(null)}>
      <Toolbar className="solution-groups" aria-label="Solutions, by how they start">
        {groupedBy(
          solutions,
          ({ steps: [{ piece, startCells }] }) => piece + startCells.join(),
        ).map((group) => (
          <div key={group[0].script} role="group" aria-label={startOf(group[0])}>
            <small aria-hidden>{startOf(group[0])}</small>
            <div>
              {group.map((solution) => (
                <button
                  key={solution.script}
                  aria-label={`Solution ${solutions.indexOf(solution) + 1}${solution.isIntended ? ', intended' : ''}`}
                  aria-pressed={solution.script === watched?.script}
                  onClick={() => onWatch({ ...solution })}
                >
                  <SolutionPicture field={level.field} top={top} solution={solution} />
                  {solution.isIntended && <Star size={14} aria-hidden />}
                </button>
              ))}
            </div>
          </div>
        ))}
        {!isComplete && solutions.length >= limit && limit < lastLimit && (
          <button className="button small" onClick={() => setLimit(Math.min(4 * limit, lastLimit))}>
            More
          </button>
        )}
      </Toolbar>
    </Drawer>
  );
}

interface PictureProps {
  field: StackLevel['field'];
  top: number;
  solution: ListedSolution;
}

const SolutionPicture = memo(function SolutionPicture({ field, top, solution }: PictureProps) {
  return (
    <svg
      className="stack-thumbnail"
      viewBox={`0 ${top} ${matrixWidth} ${matrixHeight - top}`}
      aria-hidden
    >
      <Blocks
        className="faint"
        letter="X"
        cells={cellsWhere(matrixOf(field), (letter) => letter !== '_')}
      />
      {solution.steps.map(({ piece, startCells }, index) => (
        <Blocks key={index} letter={piece} cells={startCells} />
      ))}
    </svg>
  );
});
