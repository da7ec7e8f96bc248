import { capitalised, counted } from '../../words.ts';
import { tent, tree, unknown } from '../board.ts';
import { describeLines, describeThings } from '../phrases.ts';
import type { Position } from './position.ts';
import type { Conflict } from './technique.ts';

/** The first of the five contradictions that holds around the changes from `since` on. */
export function findConflict(at: Position, since: number): Conflict | null {
  const { board } = at;
  const conflict =
    (rule: string, name: string, cells: number[], text: () => string): Conflict =>
    () => ({ rule, name, text: capitalised(text()), cells: board.placesOf(cells) });

  for (const cell of at.changedTents(since)) {
    const others = at.touching(cell, tent);
    if (others.length === 0) continue;
    const text = (): string => `${describeThings(board, 'tent', [cell])} touches another.`;
    return conflict('TREE-CONT-0005', 'Touching Tents', [cell, ...others], text);
  }
  for (const line of at.changedLines(since)) {
    const { clue, cells } = line;
    if (clue === null) continue;
    const tents = at.tentsIn(line);
    const most = tents + at.unknownsIn(line);
    if (tents > clue) {
      const text = (): string =>
        `${describeLines([line])} has ${counted(tents, 'tent')}, but its clue is ${clue}.`;
      return conflict('TREE-CONT-0004', 'Too Many Tents', cells, text);
    }
    if (most < clue) {
      const text = (): string =>
        `${describeLines([line])} needs ${counted(clue, 'tent')}, but has room for ${most}.`;
      return conflict('TREE-CONT-0003', 'Too Few Tents', cells, text);
    }
  }
  for (const cell of at.freeNearChanges(since, tree)) {
    if (at.countFreeBeside(cell, unknown) + at.countFreeBeside(cell, tent) > 0) continue;
    const text = (): string =>
      `${describeThings(board, 'tree', [cell])} has no spot left for its tent.`;
    return conflict('TREE-CONT-0001', 'No Tent For Tree', [cell], text);
  }
  for (const cell of at.freeNearChanges(since, tent)) {
    if (at.countFreeBeside(cell, tree) > 0) continue;
    const text = (): string =>
      `${describeThings(board, 'tent', [cell])} has no free tree beside it.`;
    return conflict('TREE-CONT-0002', 'No Tree For Tent', [cell], text);
  }
  return null;
}
