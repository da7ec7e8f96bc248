import type { Finding } from '../../../kit/analysis.ts';
import { counted, listed } from '../../../kit/words.ts';
import { clueTotal, describeLines, describeThings, tent, tree, type Line } from '../board.ts';
import { clearFix, findingOn, hideFix, touchingAmong, type Subject } from './finding.ts';
import { findShortages } from './shortage.ts';

type Check = (subject: Subject) => Finding[];

const spotsBeside = ({ board, spots }: Subject, cell: number): number[] =>
  board.near(cell, board.beside, (other) => spots[other] === 1);
const treesBeside = ({ board }: Subject, cell: number): number[] =>
  board.near(cell, board.beside, (other) => board.marks[other] === tree);

const clueTotals: Check = ({ board }) => {
  const trees = board.trees.length;
  const wrong = [board.rows, board.columns].filter((lines) => {
    const total = clueTotal(lines);
    return total > trees || (total < trees && lines.every(({ clue }) => clue !== null));
  });
  if (wrong.length === 0) return [];
  const clues = `${listed(wrong.map(([{ axis }]) => axis))} clues`;
  const totals = listed([...new Set(wrong.map(clueTotal))]);
  return [
    findingOn(board, 'clue-total', `The ${clues} do not match the trees`, {
      message: `The ${clues} add up to ${totals}, but the board has ${counted(trees, 'tree')}, and each tree takes one tent.`,
      lines: wrong.flat().filter(({ clue }) => clue !== null),
    }),
  ];
};

const cluesTooLarge: Check = (subject) => {
  const { board, spots } = subject;
  const roomIn = ({ cells }: Line): number => {
    let room = 0;
    for (let at = 0; at < cells.length; at += 1 + spots[cells[at]]) room += spots[cells[at]];
    return room;
  };
  const lines = board.lines.filter((line) => line.clue !== null && line.clue > roomIn(line));
  if (lines.length === 0) return [];
  const fault =
    lines.length === 1
      ? `asks for ${counted(lines[0].clue ?? 0, 'tent')}, but has room for ${roomIn(lines[0]) || 'none'}`
      : 'ask for more tents than they have room for';
  return [
    findingOn(board, 'clue-too-large', 'No room for a clue', {
      message: `${describeLines(lines)} ${fault}.`,
      lines,
      fixes: [hideFix(subject, lines)],
    }),
  ];
};

const cluesExceeded: Check = (subject) => {
  const { board } = subject;
  const given = ({ cells }: Line): number[] => cells.filter((cell) => board.marks[cell] === tent);
  const lines = board.lines.filter((line) => line.clue !== null && given(line).length > line.clue);
  if (lines.length === 0) return [];
  return [
    findingOn(board, 'clue-exceeded', 'More tents than the clue', {
      message: `More tents are given in ${describeLines(lines)} than the clue allows.`,
      cells: lines.flatMap(given),
      lines,
      fixes: [hideFix(subject, lines)],
    }),
  ];
};

/** A finding on cells that cannot stay as they are; its fix clears them. */
function misplaced(
  code: string,
  title: string,
  noun: string,
  faults: [one: string, many: string],
  select: (subject: Subject) => number[],
): Check {
  return (subject) => {
    const { board } = subject;
    const cells = select(subject);
    if (cells.length === 0) return [];
    const isOne = cells.length === 1;
    const label = isOne ? `Remove this ${noun}` : `Remove these ${noun}s`;
    return [
      findingOn(board, code, title, {
        message: `${describeThings(board, noun, cells)} ${faults[isOne ? 0 : 1]}.`,
        cells,
        fixes: [clearFix(subject, label, cells)],
      }),
    ];
  };
}

const treesWithoutRoom = misplaced(
  'tree-without-room',
  'No room for a tent',
  'tree',
  ['has no cell beside it that can hold a tent', 'have no cell beside them that can hold a tent'],
  (subject) => subject.board.trees.filter((cell) => spotsBeside(subject, cell).length === 0),
);

const touchingTents = misplaced(
  'touching-tents',
  'Tents touch',
  'given tent',
  ['touches another', 'touch, which is not allowed even at a corner'],
  (subject) => touchingAmong(subject.board, subject.board.cellsWith(tent)),
);

const tentsWithoutTree = misplaced(
  'tent-without-tree',
  'A tent has no tree',
  'given tent',
  ['has no tree beside it', 'have no tree beside them'],
  (subject) =>
    subject.board.cellsWith(tent).filter((cell) => treesBeside(subject, cell).length === 0),
);

const competingTrees: Check = (subject) =>
  findShortages(subject.board.trees, (cell) => spotsBeside(subject, cell)).map(
    ({ claimants, places }) =>
      findingOn(subject.board, 'trees-compete', 'Trees compete for a spot', {
        message: `${counted(claimants.length, 'tree')} share only ${counted(places.length, 'spot')}, and each needs a tent of its own.`,
        cells: [...claimants, ...places],
      }),
  );

const competingTents: Check = (subject) =>
  findShortages(subject.board.cellsWith(tent), (cell) => treesBeside(subject, cell)).map(
    ({ claimants, places }) =>
      findingOn(subject.board, 'tents-compete', 'Tents compete for a tree', {
        message: `${counted(claimants.length, 'given tent')} share only ${counted(places.length, 'tree')}, and each needs a tree of its own.`,
        cells: [...claimants, ...places],
      }),
  );

const crowdedLines: Check = (subject) => {
  const { board } = subject;
  return [board.rows, board.columns].flatMap((axis, coordinate) => {
    const linesBeside = (cell: number): number[] =>
      spotsBeside(subject, cell).map((spot) => board.placeOf(spot)[coordinate]);
    const capacity = (index: number): number => axis[index].clue ?? Infinity;
    return findShortages(board.trees, linesBeside, capacity).map(({ claimants, places }) => {
      const lines = places.map((index) => axis[index]);
      return findingOn(board, 'lines-crowded', 'Too many trees for the clues', {
        message: `${counted(claimants.length, 'tree')} must have their tents in ${describeLines(lines)}, where the clues allow only ${clueTotal(lines)}.`,
        cells: claimants,
        lines,
      });
    });
  });
};

/**
 * A tent and its tree have opposite chessboard colours, so the trees fix whether the tents' row and
 * column numbers add up to an odd or an even sum. The clues fix that too, and must agree.
 */
const clueParity: Check = ({ board }) => {
  const tentsInOddLines = (lines: Line[]): number | null => {
    const [even, odd] = [0, 1].map((rest) => lines.filter(({ index }) => index % 2 === rest));
    if (odd.every(({ clue }) => clue !== null)) return clueTotal(odd);
    return even.every(({ clue }) => clue !== null) ? board.trees.length - clueTotal(even) : null;
  };
  const [inRows, inColumns] = [board.rows, board.columns].map(tentsInOddLines);
  if (inRows === null || inColumns === null) return [];
  const onOddCells = board.trees.filter(
    (cell) => (board.rowOf(cell) + board.columnOf(cell)) % 2 === 0,
  ).length;
  if ((inRows + inColumns + onOddCells) % 2 === 0) return [];
  return [
    findingOn(board, 'clue-parity', 'The clues are one step off', {
      message:
        'On a chessboard, each tent has the opposite colour to its tree, and these clues cannot give each colour its share. A tree, or a tent counted in the clues, has to move by one row or column.',
      lines: board.lines.filter(({ clue }) => clue !== null),
    }),
  ];
};

/** A later round would only repeat what an earlier one has found. */
const rounds: Check[][] = [
  [clueTotals, cluesTooLarge, cluesExceeded, treesWithoutRoom, touchingTents, tentsWithoutTree],
  [competingTrees, competingTents],
  [crowdedLines],
  [clueParity],
];

/**
 * Faults that each prove that there is no solution. They come from counting and matching, and so
 * include the pigeonhole and parity cases on which clause learning takes exponential time.
 */
export function findImpossibilities(subject: Subject): Finding[] {
  for (const checks of rounds) {
    const findings = checks.flatMap((check) => check(subject));
    if (findings.length > 0) return findings;
  }
  return [];
}
