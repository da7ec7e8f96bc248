import { counted } from '../../../kit/words.ts';
import { describeLines, describeThings, tent, tree, unknown } from '../board.ts';
import { contradictions } from '../techniques.ts';
import type { Position } from './position.ts';
import { contradictionOf, type FoundContradiction } from './technique.ts';

/** The first of the five contradictions that holds around the changes from `since` on. */
export function findContradiction(at: Position, since: number): FoundContradiction | null {
  const { board } = at;
  for (const cell of at.changedTents(since)) {
    const others = at.touching(cell, tent);
    if (others.length === 0) continue;
    const text = (): string => `${describeThings(board, 'tent', [cell])} touches another.`;
    return contradictionOf(board, contradictions.touchingTents, [cell, ...others], text);
  }
  for (const line of at.changedLines(since)) {
    const { clue, cells } = line;
    if (clue === null) continue;
    const tents = at.tentsIn(line);
    const most = tents + at.unknownsIn(line);
    if (tents > clue) {
      const text = (): string =>
        `${describeLines([line])} has ${counted(tents, 'tent')}, but its clue is ${clue}.`;
      return contradictionOf(board, contradictions.tooManyTents, cells, text);
    }
    if (most < clue) {
      const text = (): string =>
        `${describeLines([line])} needs ${counted(clue, 'tent')}, but has room for ${most}.`;
      return contradictionOf(board, contradictions.tooFewTents, cells, text);
    }
  }
  for (const cell of at.freeNearChanges(since, tree)) {
    if (at.countFreeBeside(cell, unknown) + at.countFreeBeside(cell, tent) > 0) continue;
    const text = (): string =>
      `${describeThings(board, 'tree', [cell])} has no spot left for its tent.`;
    return contradictionOf(board, contradictions.noTentForTree, [cell], text);
  }
  for (const cell of at.freeNearChanges(since, tent)) {
    if (at.freeTrees[cell] > 0) continue;
    const text = (): string =>
      `${describeThings(board, 'tent', [cell])} has no free tree beside it.`;
    return contradictionOf(board, contradictions.noTreeForTent, [cell], text);
  }
  return null;
}
