// One pairing is found, and the others follow from it by moving trees along chains of spots.
import { counted } from '../../../kit/words.ts';
import { describeThings, tent, tree, unknown } from '../board.ts';
import { contradictions, techniques } from '../techniques.ts';
import type { Position } from './position.ts';
import {
  contradictionOf,
  type Deduction,
  type FoundContradiction,
  type Technique,
} from './technique.ts';

/** The free trees and spots that compete with one another, each with those beside it. */
type Group = Map<number, number[]>;

function groupAround(position: Position, start: number): Group {
  const group: Group = new Map([[start, []]]);
  for (const cell of group.keys()) {
    const others =
      position.marks[cell] === tree ? position.spotsOf(cell) : position.freeBeside(cell, tree);
    group.set(cell, others);
    for (const other of others) if (!group.has(other)) group.set(other, []);
  }
  return group;
}

function closure(starts: number[], next: (cell: number) => number[]): Set<number> {
  const reached = new Set(starts);
  for (const cell of reached) for (const other of next(cell)) reached.add(other);
  return reached;
}

function examine(position: Position, group: Group): Deduction | FoundContradiction | null {
  const { board, marks } = position;
  const mates = new Map<number, number>();
  const besides = (cell: number): number[] => group.get(cell) ?? [];
  const matesOf = (cells: number[]): number[] => cells.map((cell) => mates.get(cell) ?? 0);
  const pair = (cell: number, tried: Set<number>): boolean =>
    besides(cell).some((other) => {
      if (tried.has(other)) return false;
      tried.add(other);
      const rival = mates.get(other);
      if (rival !== undefined && !pair(rival, tried)) return false;
      mates.set(cell, other).set(other, cell);
      return true;
    });
  const withMark = (mark: number): number[] =>
    [...group.keys()].filter((cell) => marks[cell] === mark);

  // Whatever is paired stays paired, so taking the tents first leaves none of them out.
  for (const cell of [...withMark(tent), ...withMark(tree)]) {
    const tried = new Set<number>();
    if (mates.has(cell) || pair(cell, tried)) continue;
    const [own, other] = marks[cell] === tree ? ['tree', 'spot'] : ['tent', 'free tree'];
    const text = (): string =>
      `${counted(tried.size + 1, own)} have only ${counted(tried.size, other)} between them.`;
    return contradictionOf(
      board,
      contradictions.noPairing,
      [cell, ...tried, ...matesOf([...tried])],
      text,
    );
  }

  const open = withMark(unknown);
  const used = open.filter((cell) => mates.has(cell));
  const spare = open.filter((cell) => !mates.has(cell));
  const rivalSpots = (cell: number): number[] => matesOf(besides(cell));
  const otherSpots = (cell: number): number[] => besides(mates.get(cell) ?? 0);

  const avoidable = closure(spare, rivalSpots);
  const tents = used.filter((cell) => !avoidable.has(cell));
  if (tents.length > 0) {
    return {
      tents,
      explain() {
        const spots = [...closure(tents, otherSpots)];
        const trees = matesOf(spots);
        const text = `${trees.length} trees have only ${spots.length} spots between them, so each of those spots holds a tent.`;
        return { text, because: [...trees, ...spots], trees };
      },
    };
  }
  const usable = closure(used, otherSpots);
  const grass = spare.filter((cell) => !usable.has(cell));
  if (grass.length === 0) return null;
  return {
    grass,
    explain() {
      const taken = [...closure(grass.flatMap(rivalSpots), rivalSpots)];
      const trees = matesOf(taken);
      const cells = describeThings(board, 'cell', grass);
      const text = `${taken.length} tents need all ${trees.length} free trees beside them, which leaves no tree for ${cells}.`;
      return { text, because: [...trees, ...taken], trees };
    },
  };
}

export const matching: Technique = {
  ...techniques.matching,
  isThorough: false,
  find({ position, budget }, since) {
    const { beside } = position.board;
    // Linking a tree also affects the trees beyond its spots.
    const offsets = position.board.within(2);
    const seen = new Set<number>();
    for (const cell of position.freeNearChanges(since, tree, offsets)) {
      if (seen.has(cell)) continue;
      // A tree that shares no spot is a matter for the direct rules.
      const isShared = (offset: number): boolean =>
        position.isSpot(cell + offset) && position.freeTrees[cell + offset] > 1;
      if (!beside.some(isShared)) continue;
      const group = groupAround(position, cell);
      budget.spent += 20 * group.size;
      const found = examine(position, group);
      if (found) return found;
      for (const member of group.keys()) seen.add(member);
    }
    return null;
  },
};
