/** Shows a technique on a small level of its own, so that a lesson gives no stage away. */
import type { Step } from '../../kit/analysis.ts';
import { sameCell } from '../../kit/cell.ts';
import { attempt, InputError } from '../../kit/errors.ts';
import type { PuzzleKind } from '../../kit/kind.ts';
import type { Level } from '../../kit/level.ts';

export interface Lesson extends Pick<Step, 'text' | 'cells' | 'because' | 'move'> {
  technique: string;
  level: Level;
  /** The moves that lead up to it. */
  before: unknown[];
}

/** Where no small level needs the technique, the lesson is its first use in `stage`. */
export function lessonOf(kind: PuzzleKind, stage: Level, technique: string): Lesson | null {
  const options = kind.design.lessonFor(technique);
  const found =
    options &&
    attempt(() =>
      kind.generate({ ...options, needs: technique, atMost: technique, seed: 'lesson' }),
    );
  const level = !found || found instanceof InputError ? stage : found;
  const analysis = kind.analyse(level, { skipCount: true });
  const { walk } = analysis;
  const place =
    kind.design.usesOf(analysis, level).find(({ name }) => name === technique)?.cells ?? [];
  const index = [
    walk.findIndex((step) => step.name === technique),
    walk.findIndex((step) => step.cells === place),
    walk.findIndex((step) => step.cells.some((cell) => place.some((it) => sameCell(it, cell)))),
  ].find((at) => at >= 0);
  if (index === undefined) return null;
  const { text, cells, because, move } = walk[index];
  return {
    technique,
    level,
    text,
    cells,
    because,
    move,
    before: walk.slice(0, index).map((step) => step.move),
  };
}
