import type { Contradiction } from '../../kit/analysis.ts';
import { capitalised, counted } from '../../kit/words.ts';
import { Board, describeLines, describeThings, tent, tree, unknown } from './board.ts';
import { findShortages } from './findings/shortage.ts';
import type { TentsLevel } from './level.ts';
import { contradictions } from './techniques.ts';
import type { TentsState } from './types.ts';

type Fault = [rule: keyof typeof contradictions, cells: number[], text: string];

/** Only the marks are judged, as they alone decide whether the board is solved. */
export function faultsOf(level: TentsLevel, { grid }: TentsState): Contradiction[] {
  const board = new Board({ ...level, grid });
  const tents = board.cellsWith(tent);
  const faults = [...touchingTents(board, tents), ...brokenClues(board), ...unpaired(board, tents)];
  return faults.map(([rule, cells, text]) => ({
    rule: contradictions[rule].id,
    name: contradictions[rule].name,
    text: capitalised(text),
    cells: board.placesOf(cells),
  }));
}

function* touchingTents(board: Board, tents: number[]): Generator<Fault> {
  const left = new Set(tents);
  for (const first of left) {
    left.delete(first);
    const group = [first];
    for (const cell of group) {
      group.push(...board.near(cell, board.touching, (other) => left.delete(other)));
    }
    if (group.length === 1) continue;
    yield ['touchingTents', group, `${describeThings(board, 'tent', [first])} touches another.`];
  }
}

function* brokenClues({ lines, marks }: Board): Generator<Fault> {
  for (const line of lines) {
    const { clue, cells } = line;
    if (clue === null) continue;
    const tents = cells.filter((cell) => marks[cell] === tent);
    const most = tents.length + cells.filter((cell) => marks[cell] === unknown).length;
    if (tents.length > clue) {
      const excess = `has ${counted(tents.length, 'tent')}, but its clue is ${clue}`;
      yield ['tooManyTents', tents, `${describeLines([line])} ${excess}.`];
    } else if (most < clue) {
      const lack = `needs ${counted(clue, 'tent')}, but has room for ${most || 'none'}`;
      yield ['tooFewTents', cells, `${describeLines([line])} ${lack}.`];
    }
  }
}

function* unpaired(board: Board, tents: number[]): Generator<Fault> {
  const beside =
    (...wanted: number[]) =>
    (cell: number): number[] =>
      board.near(cell, board.beside, (other) => wanted.includes(board.marks[other]));
  const sides = [
    ['noTentForTree', 'tree', board.trees, 'spot', beside(tent, unknown), 'tent'],
    ['noTreeForTent', 'tent', tents, 'tree', beside(tree), 'tree'],
  ] as const;
  for (const [rule, noun, cells, place, placesOf, partner] of sides) {
    const hopeful: number[] = [];
    for (const cell of cells) {
      if (placesOf(cell).length > 0) hopeful.push(cell);
      else
        yield [rule, [cell], `${describeThings(board, noun, [cell])} has no ${place} beside it.`];
    }
    for (const { claimants, places } of findShortages(hopeful, placesOf)) {
      const contest = `${counted(claimants.length, noun)} compete for ${counted(places.length, place)}`;
      yield [rule, [...claimants, ...places], `${contest}, and each needs its own ${partner}.`];
    }
  }
}
