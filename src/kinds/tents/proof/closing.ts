import type { Contradiction } from '../../../kit/analysis.ts';
import { contradictions } from '../techniques.ts';
import { contradictionRules } from './contradiction-rules.ts';
import { canBeMet } from './line-room.ts';
import { hasPairing } from './pairing.ts';
import type { ProofBoard } from './proof-board.ts';
import { demandOf } from './technique-checks.ts';

/** Why the contradiction that closes a case does not hold, or `null` if it does. */
export function whyNotClosed(board: ProofBoard, { rule, cells }: Contradiction): string | null {
  if (rule === contradictions.noPairing.id) {
    return hasPairing(board) ? 'The trees can still be paired.' : null;
  }
  if (cells.length === 0 || !cells.every((cell) => board.at(cell))) {
    return 'It must name cells of the board.';
  }
  if (rule === contradictions.noRoom.id) {
    const lines = board
      .cluedLinesAt(cells[0])
      .filter((line) => cells.every((cell) => board.cluedLinesAt(cell).includes(line)));
    if (lines.length === 0) return 'Its cells are not those of a line with a clue.';
    return lines.every((line) => canBeMet(demandOf(board, line)))
      ? 'The line can still be filled.'
      : null;
  }
  const whyNot = contradictionRules.find(({ id }) => id === rule)?.whyNot;
  if (!whyNot) return `There is no contradiction "${rule}".`;
  return cells.some((cell) => whyNot(board, cell) === null) ? null : whyNot(board, cells[0]);
}
