import { useMemo, type ReactElement } from 'react';
import { registry } from '../../kinds/index.ts';
import { attempt, InputError } from '../../kit/errors.ts';
import type { Level } from '../../kit/level.ts';

/** A level as it is printed, with its clues, for when a thumbnail says too little. */
export function LevelPicture({
  level,
  solution,
}: {
  level: Level;
  solution?: unknown;
}): ReactElement {
  const source = useMemo(() => {
    const picture = attempt(() => registry.kindNamed(level.kind).pictureOf(level, solution));
    return picture instanceof InputError
      ? undefined
      : `data:image/svg+xml,${encodeURIComponent(picture.svg)}`;
  }, [level, solution]);
  return <img className="level-picture" src={source} alt="" draggable={false} />;
}

/** The solution by which a designer knows the level, such as a nonogram's picture, if it has one. */
export const drawnSolutionOf = (level: Level): unknown =>
  registry.kindNamed(level.kind).drawingOf?.(level);
