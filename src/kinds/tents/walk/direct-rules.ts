import { capitalised } from '../../../kit/words.ts';
import { describeLines, describeThings, tent, tree, unknown, type Line } from '../board.ts';
import { techniques, type TechniqueEntry } from '../techniques.ts';
import type { Position } from './position.ts';
import type { Deduction, Technique } from './technique.ts';

function direct(
  entry: TechniqueEntry,
  find: (position: Position, since: number) => Deduction | null,
): Technique {
  return {
    ...entry,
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
  return at
    .changedLines(since)
    .filter((line) => at.unknownsIn(line) > 0 && test(line, at.needOf(line)));
}

/** Links each of `cells` to the one free `mark` beside it, unless an earlier one claims that. */
function claims(at: Position, cells: number[], mark: number): [own: number, other: number][] {
  if (cells.length === 0) return [];
  const claimants = new Map<number, number>();
  for (const cell of cells) {
    if (at.countFreeBeside(cell, mark) !== 1) continue;
    const [other] = at.freeBeside(cell, mark);
    if (!claimants.has(other)) claimants.set(other, cell);
  }
  return [...claimants].map(([other, own]) => [own, other]);
}

const emptyField = direct(techniques.emptyField, (at, since) => {
  const grass = at.freeNearChanges(since, unknown).filter((cell) => at.freeTrees[cell] === 0);
  if (grass.length === 0) return null;
  return {
    grass,
    uses: grass.length,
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

const finishWithGrass = direct(techniques.finishWithGrass, (at, since) => {
  const lines = openLines(at, since, (_, need) => need <= 0);
  if (lines.length === 0) return null;
  return {
    uses: lines.length,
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

const finishWithTents = direct(techniques.finishWithTents, (at, since) => {
  const lines = openLines(at, since, (line, need) => at.unknownsIn(line) <= need);
  if (lines.length === 0) return null;
  return {
    uses: lines.length,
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

const lastCampingSpot = direct(techniques.lastCampingSpot, (at, since) => {
  const trees = at
    .freeNearChanges(since, tree)
    .filter(
      (cell) => at.countFreeBeside(cell, unknown) === 1 && at.countFreeBeside(cell, tent) === 0,
    );
  if (trees.length === 0) return null;
  const one = 'has one spot left, so its tent goes there.';
  const many = 'have one spot left each, so their tents go there.';
  return {
    uses: trees.length,
    tents: trees.flatMap((cell) => at.freeBeside(cell, unknown)),
    explain: () => ({
      text: sentence(at, 'tree', trees, one, many),
      because: [...trees, ...knownBeside(at, trees)],
    }),
  };
});

const surroundTent = direct(techniques.surroundTent, (at, since) => {
  const tents = at.changedTents(since).filter((cell) => at.touching(cell, unknown).length > 0);
  if (tents.length === 0) return null;
  const one = 'may touch no other tent, so the cells around it are grass.';
  const many = 'may touch no other tent, so the cells around them are grass.';
  return {
    uses: new Set(tents).size,
    grass: tents.flatMap((cell) => at.touching(cell, unknown)),
    explain: () => ({ text: sentence(at, 'tent', tents, one, many), because: tents }),
  };
});

const tentForTree = direct(techniques.tentForTree, (at, since) => {
  const enclosed = at
    .freeNearChanges(since, tree)
    .filter((cell) => at.countFreeBeside(cell, unknown) === 0);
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

const treeForTent = direct(techniques.treeForTent, (at, since) => {
  const claimed = claims(at, at.freeNearChanges(since, tent), tree);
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
  treeForTent,
  tentForTree,
  surroundTent,
  finishWithGrass,
  emptyField,
  lastCampingSpot,
  finishWithTents,
];
