import { useMemo, type ReactElement } from 'react';
import { registry } from '../../kinds/index.ts';
import { attempt, InputError } from '../../kit/errors.ts';
import type { Level } from '../../kit/level.ts';
import type { Picture } from '../../kit/picture/svg.ts';
import { addressOf } from './marked-picture.ts';

/** A level as it is printed, with its clues, for when a thumbnail says too little. */
export function LevelPicture({
  level,
  solution,
}: {
  level: Level;
  solution?: unknown;
}): ReactElement {
  return (
    <SvgImage svg={useMemo(() => printedPictureOf(level, solution)?.svg, [level, solution])} />
  );
}

export function SvgImage({ svg }: { svg: string | undefined }): ReactElement {
  const source = useMemo(() => svg && addressOf(svg), [svg]);
  return <img className="level-picture" src={source} alt="" draggable={false} />;
}

/** Nothing for a level that its kind refuses to draw. */
export function printedPictureOf(level: Level, solution?: unknown): Picture | undefined {
  const picture = attempt(() => registry.kindNamed(level.kind).pictureOf(level, solution));
  return picture instanceof InputError ? undefined : picture;
}

/** The solution by which a designer knows the level, such as a nonogram's picture, if it has one. */
export const drawnSolutionOf = (level: Level): unknown =>
  registry.kindNamed(level.kind).drawingOf?.(level);
