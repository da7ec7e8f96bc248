import { useMemo, type ReactElement } from 'react';
import { registry } from '../../kinds/index.ts';
import type { Level } from '../../kit/level.ts';

/** A level as it is printed, with its clues, for when a thumbnail says too little. */
export function LevelPicture({
  level,
  solution,
}: {
  level: Level;
  solution?: unknown;
}): ReactElement {
  const source = useMemo(
    () =>
      `data:image/svg+xml,${encodeURIComponent(registry.kindNamed(level.kind).pictureOf(level, solution).svg)}`,
    [level, solution],
  );
  return <img className="level-picture" src={source} alt="" draggable={false} />;
}
