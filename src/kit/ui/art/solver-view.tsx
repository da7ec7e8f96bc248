/** How a kind with its own solver is played: on its own drawing, or elsewhere. */
import { Check } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import type { PuzzleKind } from '../../kind.ts';
import type { Level } from '../../level.ts';
import type { SolverKind } from '../../solver-kind.ts';
import { isPlayed, solvedMove, type PlayedDefinition } from '../../solver-play.ts';
import { nameWithin } from '../board/cells.ts';
import { PlayPane } from '../board/PlayPane.tsx';
import { ToolButton } from '../board/ToolButton.tsx';
import { useWords } from '../dress.ts';
import type { PlayBoardProps, PlayView } from '../play-view.ts';
import { ArtView } from './ArtView.tsx';
import { PenPlay, penHelpOf } from './PenPlay.tsx';

export const solverPlayViewOf = (kind: SolverKind): PlayView =>
  isPlayed(kind.solver) ? sceneViewOf(kind, kind.solver) : pictureViewOf(kind);

function sceneViewOf(kind: PuzzleKind, definition: PlayedDefinition): PlayView {
  const { name, label, goal, draw } = definition;
  const help = penHelpOf(name, definition);
  const words = { ...help.words, [`${name}.goal`]: goal, [`${name}.board`]: `${label} board` };
  function Board(props: PlayBoardProps): ReactElement {
    const position = props.state as Level;
    const { width, height } = useMemo(() => draw(position), [position]);
    return (
      <PenPlay
        {...{ ...props, kind, words }}
        controls={definition}
        seen={(): [Level] => [structuredClone(position)]}
        size={{ width, height }}
        draw={(shown) => <ArtView art={draw(shown as Level).art} />}
      />
    );
  }
  return {
    ...{ Board, words, keys: help.keys, examples: [] },
    nameCell(level, cell) {
      const { width, height } = draw(kind.puzzleOf(level));
      return nameWithin(cell, height, width);
    },
  };
}

/** As an address, since an SVG in an image can run no script. */
export function usePicture(
  kind: PuzzleKind,
  level: Level,
): { href: string; width: number; height: number } {
  return useMemo(() => {
    const { svg, width, height } = kind.pictureOf(level);
    return { href: `data:image/svg+xml,${encodeURIComponent(svg)}`, width, height };
  }, [kind, level]);
}

/** The level is shown as its picture, and the tester says when it is solved. */
function pictureViewOf(kind: PuzzleKind): PlayView {
  const { name, howToPlay, isAbsent } = kind;
  const help = ['touch', 'mouse', 'keys'].map((input) => [
    `${name}.help.${input}`,
    isAbsent ? '' : 'Play it in the game’s own build.',
  ]);
  const words = {
    [`${name}.goal`]: howToPlay,
    [`${name}.solved`]: 'I have solved it',
    ...Object.fromEntries(help),
  };

  function Board({ level, onMove }: PlayBoardProps): ReactElement {
    const [say, picture] = [useWords(words), usePicture(kind, level)];
    return (
      <>
        <PlayPane
          label={kind.label}
          bounds={{ x: 0, y: 0, width: picture.width, height: picture.height }}
        >
          <image {...picture} />
        </PlayPane>
        <div className="play-tools">
          {onMove && !isAbsent && (
            <ToolButton icon={<Check size={16} aria-hidden />} onClick={() => onMove(solvedMove)}>
              {say(`${name}.solved`)}
            </ToolButton>
          )}
        </div>
      </>
    );
  }
  return { Board, words, examples: [], keys: [], nameCell: () => undefined };
}
