import { useMemo, type ReactElement } from 'react';
import type { Level } from '../../kit/level.ts';
import { drawnSolutionOf, printedPictureOf, SvgImage } from './LevelPicture.tsx';
import { markedAgainst } from './marked-picture.ts';

type Side = [caption: string, level?: Level];

interface BoardPairProps {
  sides: [Side, Side];
  /** Those that are drawn in the level. Never for a tester. */
  showsSolutions?: boolean;
}

/** Two versions of a level side by side, each with its caption, and marked where they differ. */
export function BoardPair({ sides, showsSolutions }: BoardPairProps): ReactElement {
  const [[, left], [, right]] = sides;
  const svgs = useMemo(() => {
    const [one, other] = [left, right].map(
      (level) =>
        level && printedPictureOf(level, showsSolutions ? drawnSolutionOf(level) : undefined),
    );
    return one && other
      ? [markedAgainst(one, other), markedAgainst(other, one)]
      : [one?.svg, other?.svg];
  }, [left, right, showsSolutions]);
  return (
    <div className="board-pair">
      {sides.map(([caption, level], index) => (
        <figure key={caption}>
          {level && <SvgImage svg={svgs[index]} />}
          <figcaption>{caption}</figcaption>
        </figure>
      ))}
    </div>
  );
}
