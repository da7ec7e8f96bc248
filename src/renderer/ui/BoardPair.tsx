import type { ReactElement, ReactNode } from 'react';
import type { Level } from '../../kit/level.ts';
import { drawnSolutionOf, LevelPicture } from './LevelPicture.tsx';

/** Two versions of a level side by side, each with its caption. */
export function BoardPair({
  sides,
  showsDrawings,
}: {
  /** Never for a tester. */
  showsDrawings?: boolean;
  sides: [caption: ReactNode, level?: Level][];
}): ReactElement {
  return (
    <div className="board-pair">
      {sides.map(([caption, level], index) => (
        <figure key={index}>
          {level && (
            <LevelPicture
              level={level}
              solution={showsDrawings ? drawnSolutionOf(level) : undefined}
            />
          )}
          <figcaption>{caption}</figcaption>
        </figure>
      ))}
    </div>
  );
}
