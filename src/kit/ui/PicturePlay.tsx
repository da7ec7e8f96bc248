/** A level that is played elsewhere is shown as its picture, and the tester says when it is solved. */
import { Check } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import type { PuzzleKind } from '../kind.ts';
import type { Level } from '../level.ts';
import { solvedMove } from '../solver-kind.ts';
import { PlayPane } from './board/PlayPane.tsx';
import { ToolButton } from './board/ToolButton.tsx';
import { useWords } from './dress.ts';
import type { PlayBoardProps, PlayView } from './play-view.ts';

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

export function picturePlayViewOf(kind: PuzzleKind): PlayView {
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
