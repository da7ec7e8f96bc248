import { capitalised } from '../../words.ts';
import { tent, tree, unknown, type Line } from '../board.ts';
import { describeLines, describeThings } from '../phrases.ts';
import type { Position } from './position.ts';
import type { Deduction, Technique } from './technique.ts';

function direct(
  id: string,
  name: string,
  effort: number,
  find: (position: Position, since: number) => Deduction | null,
): Technique {
  return {
    id,
    name,
    effort,
    isThorough: true,
    find: ({ position }, since) => find(position, since),
  };
}

/** Names `cells` and goes on with the words for one of them, or for several. */
function sentence(at: Position, noun: string, cells: number[], one: string, many: string): string {
  const ending = new Set(cells).size === 1 ? one : many;
  return `${capitalised(describeThings(at.board, noun, cells))} ${ending}`;
}

/** What stands beside `cells` on the board, other than unknown cells. */
function knownBeside({ board, marks }: Position, cells: number[]): number[] {
  const isKnown = (cell: number): boolean => marks[cell] !== unknown && board.contains(cell);
  return cells.flatMap((cell) => board.near(cell, board.beside, isKnown));
}

function openLines(
  at: Position,
  since: number,
  test: (line: Line, need: number) => boolean,
): Line[] {
  return [...at.changedLines(since)].filter(
    (line) =>
      line.clue !== null && at.unknownsIn(line) > 0 && test(line, line.clue - at.tentsIn(line)),
  );
}

/** Links each of `cells` to the one free `mark` beside it, unless an earlier one claims that. */
function claims(at: Position, cells: number[], mark: number): [own: number, other: number][] {
  const claimants = new Map<number, number>();
  for (const cell of cells) {
    if (at.countFreeBeside(cell, mark) !== 1) continue;
    const [other] = at.freeBeside(cell, mark);
    if (!claimants.has(other)) claimants.set(other, cell);
  }
  return [...claimants].map(([other, own]) => [own, other]);
}

export const emptyField = direct('TREE-BASC-0001', 'Empty Field', 1, (at, since) => {
  const grass = [...at.freeNearChanges(since, unknown)].filter(
    (cell) => at.countFreeBeside(cell, tree) === 0,
  );
  if (grass.length === 0) return null;
  return {
    grass,
    explain() {
      const trees = knownBeside(at, grass).filter((cell) => at.marks[cell] === tree);
      const lack = trees.length > 0 ? 'no tree that still needs a tent' : 'no tree';
      const [one, many] = [
        `is beside ${lack}, so it is grass.`,
        `are beside ${lack}, so they are grass.`,
      ];
      return {
        text: sentence(at, 'cell', grass, one, many),
        because: trees.flatMap((cell) => [cell, at.partners[cell]]),
      };
    },
  };
});

export const finishWithGrass = direct('TREE-BASC-0002', 'Finish With Grass', 1, (at, since) => {
  const lines = openLines(at, since, (_, need) => need <= 0);
  if (lines.length === 0) return null;
  return {
    grass: lines.flatMap((line) => at.cellsIn(line, unknown)),
    explain() {
      const because = lines.flatMap((line) => at.cellsIn(line, tent));
      const [need, its] = lines.length === 1 ? ['needs', 'its'] : ['need', 'their'];
      const tents = because.length > 0 ? 'no more tents' : 'no tents';
      const subject = capitalised(describeLines(lines));
      return {
        text: `${subject} ${need} ${tents}, so ${its} open cells are grass.`,
        because,
        lines,
      };
    },
  };
});

export const finishWithTents = direct('TREE-BASC-0003', 'Finish With Tents', 2, (at, since) => {
  const lines = openLines(at, since, (line, need) => at.unknownsIn(line) <= need);
  if (lines.length === 0) return null;
  return {
    tents: lines.flatMap((line) => at.cellsIn(line, unknown)),
    explain() {
      const ending =
        lines.length === 1
          ? 'has just enough open cells left for its clue, so each is a tent.'
          : 'have just enough open cells left for their clues, so each is a tent.';
      return {
        text: `${capitalised(describeLines(lines))} ${ending}`,
        because: lines.flatMap(({ cells }) => cells.filter((cell) => at.marks[cell] !== unknown)),
        lines,
      };
    },
  };
});

export const lastCampingSpot = direct('TREE-BASC-0004', 'Last Camping Spot', 2, (at, since) => {
  const trees = [...at.freeNearChanges(since, tree)].filter(
    (cell) => at.countFreeBeside(cell, unknown) === 1 && at.countFreeBeside(cell, tent) === 0,
  );
  if (trees.length === 0) return null;
  const one = 'has one spot left, so its tent goes there.';
  const many = 'have one spot left each, so their tents go there.';
  return {
    tents: trees.flatMap((cell) => at.freeBeside(cell, unknown)),
    explain: () => ({
      text: sentence(at, 'tree', trees, one, many),
      because: [...trees, ...knownBeside(at, trees)],
    }),
  };
});

export const surroundTent = direct('TREE-BASC-0005', 'Surround Tent With Grass', 1, (at, since) => {
  const tents = at.changedTents(since).filter((cell) => at.touching(cell, unknown).length > 0);
  if (tents.length === 0) return null;
  const one = 'may touch no other tent, so the cells around it are grass.';
  const many = 'may touch no other tent, so the cells around them are grass.';
  return {
    grass: tents.flatMap((cell) => at.touching(cell, unknown)),
    explain: () => ({ text: sentence(at, 'tent', tents, one, many), because: tents }),
  };
});

export const tentForTree = direct('TREE-BASC-0006', 'Tent For Tree', 2, (at, since) => {
  const enclosed = [...at.freeNearChanges(since, tree)].filter(
    (cell) => at.countFreeBeside(cell, unknown) === 0,
  );
  const links = claims(at, enclosed, tent);
  if (links.length === 0) return null;
  const trees = links.map(([own]) => own);
  const one = 'has no open cell and only one free tent beside it, so the two are a pair.';
  const many = 'each have no open cell and only one free tent beside them, so they pair up.';
  return {
    links,
    explain: () => ({
      text: sentence(at, 'tree', trees, one, many),
      because: knownBeside(at, trees),
    }),
  };
});

export const treeForTent = direct('TREE-BASC-0007', 'Tree For Tent', 1, (at, since) => {
  const claimed = claims(at, [...at.freeNearChanges(since, tent)], tree);
  if (claimed.length === 0) return null;
  const tents = claimed.map(([own]) => own);
  const one = 'has only one free tree beside it, so the two are a pair.';
  const many = 'each have only one free tree beside them, so they pair up.';
  return {
    links: claimed.map(([own, other]) => [other, own]),
    explain: () => ({
      text: sentence(at, 'tent', tents, one, many),
      because: knownBeside(at, tents).filter((cell) => at.marks[cell] === tree),
    }),
  };
});

/** Easiest first. */
export const directRules: readonly Technique[] = [
  surroundTent,
  finishWithGrass,
  emptyField,
  treeForTent,
  lastCampingSpot,
  finishWithTents,
  tentForTree,
];
