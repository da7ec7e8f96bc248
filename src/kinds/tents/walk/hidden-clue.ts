import { sumOf } from '../../../kit/collections.ts';
import { counted } from '../../../kit/words.ts';
import { clueTotal, describeLines, type Line } from '../board.ts';
import { techniques } from '../techniques.ts';
import type { Position } from './position.ts';
import type { Deduction, Technique } from './technique.ts';

function subtractionAlong(position: Position, axis: Line[]): Deduction | null {
  const { trees } = position.board;
  const hidden = axis.filter(({ clue }) => clue === null);
  const lines = hidden.filter((line) => position.unknownsIn(line) > 0);
  const missing = trees.length - clueTotal(axis) - sumOf(hidden.map((it) => position.tentsIn(it)));
  if (lines.length === 0 || (lines.length > 1 && missing > 0)) return null;
  const clues = lines.map((line): [Line, number] => [line, position.tentsIn(line) + missing]);
  const own = sumOf(clues.map(([, clue]) => clue));
  const others = `The other ${axis[0].axis}s hold ${trees.length - own} of the ${counted(trees.length, 'tent')}`;
  const text =
    lines.length === 1
      ? `${others}, so the hidden clue of ${describeLines(lines)} is ${own}.`
      : `${others}, so ${describeLines(lines)} need no more.`;
  return { clues, explain: () => ({ text, because: trees, lines }) };
}

/** It changes the board's clues for good, so no trial may use it. */
export const hiddenClue: Technique = {
  ...techniques.hiddenClue,
  isThorough: false,
  find: ({ position }) =>
    subtractionAlong(position, position.board.rows) ??
    subtractionAlong(position, position.board.columns),
};
