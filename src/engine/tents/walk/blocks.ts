import { capitalised, counted, listed } from '../../words.ts';
import { tree, unknown, type Line } from '../board.ts';
import { describeLines, describeThings } from '../phrases.ts';
import { techniques } from '../techniques.ts';
import type { Position } from './position.ts';
import type { Context, Deduction, Explanation, Technique } from './technique.ts';

/** Cells within a 2x2 square. */
type Block = number[];

const largestCrowd = 3;

function isTelling(position: Position, block: Block): boolean {
  return (
    position.touchingAll(block).length > 0 ||
    (block.length === 1 && position.marks[block[0]] === unknown)
  );
}

/** What follows when each of `blocks` holds exactly one tent. */
function deductionOf(
  position: Position,
  blocks: Block[],
  source: { lines: Line[] } | { trees: number[] },
): Deduction {
  const { board, marks } = position;
  const tents = blocks.filter((block) => block.length === 1 && marks[block[0]] === unknown).flat();
  const grass = blocks
    .flatMap((block) => position.touchingAll(block))
    .filter((cell) => !tents.includes(cell));
  const explain = (): Explanation => {
    const premise =
      'lines' in source
        ? `${capitalised(describeLines(source.lines))} need ${counted(blocks.length, 'more tent')}, and their open cells`
        : `The spots of ${blocks.length} trees`;
    const outcomes = [
      ...(tents.length > 0 ? [`puts a tent in ${describeThings(board, 'cell', tents)}`] : []),
      ...(grass.length > 0 ? [`rules out ${describeThings(board, 'cell', grass)}`] : []),
    ];
    return {
      text: `${premise} fit in ${counted(blocks.length, 'block')} of 2x2. Each block then holds exactly one tent, which ${listed(outcomes)}.`,
      because: [...blocks.flat(), ...('trees' in source ? source.trees : [])],
      blocks,
      ...source,
    };
  };
  return { tents, grass, explain };
}

/** Cuts a run of slices across two lines into blocks. An odd run leaves a choice of lone slice. */
function cutsOf(run: Block[]): Block[][] {
  const cut = (lone: number): Block[] => {
    const blocks: Block[] = [];
    for (let at = 0; at < run.length; at += at === lone ? 1 : 2) {
      blocks.push(at === lone ? run[at] : [...run[at], ...run[at + 1]]);
    }
    return blocks;
  };
  if (run.length % 2 === 0) return [cut(-1)];
  return Array.from({ length: (run.length + 1) / 2 }, (_, index) => cut(2 * index));
}

function inTwoLines({ position, budget }: Context, lines: [Line, Line]): Deduction | null {
  const [first, second] = lines;
  const need = position.needOf(first) + position.needOf(second);
  if (need === 0 || position.unknownsIn(first) + position.unknownsIn(second) > 4 * need)
    return null;
  budget.spent += 8 * first.cells.length;
  const runs: Block[][] = [[]];
  for (const cell of first.cells) {
    const slice = [cell, cell + first.across].filter((other) => position.marks[other] === unknown);
    const run = runs[runs.length - 1];
    if (slice.length > 0) run.push(slice);
    else if (run.length > 0) runs.push([]);
  }
  if (runs.reduce((room, run) => room + Math.ceil(run.length / 2), 0) !== need) return null;
  const tells = (blocks: Block[]): boolean => blocks.some((block) => isTelling(position, block));
  const blocks = runs.map(cutsOf).flatMap((cuts) => cuts.find(tells) ?? cuts[0]);
  return tells(blocks) ? deductionOf(position, blocks, { lines }) : null;
}

/** Covers `cells`, which are in reading order, with exactly `count` blocks of which one tells. */
function cover(
  position: Position,
  cells: number[],
  count: number,
  blocks: Block[],
): Block[] | null {
  if (cells.length > 4 * count || cells.length < count) return null;
  if (count === 0) return blocks.some((block) => isTelling(position, block)) ? blocks : null;
  const { stride } = position.board;
  for (const corner of [cells[0], cells[0] - 1]) {
    const isInside = (cell: number): boolean =>
      cell === corner ||
      cell === corner + 1 ||
      cell === corner + stride ||
      cell === corner + stride + 1;
    const rest = cells.filter((cell) => !isInside(cell));
    const found = cover(position, rest, count - 1, [...blocks, cells.filter(isInside)]);
    if (found) return found;
  }
  return null;
}

/** Tries `trees`, and each larger crowd that has a tree close to the last of them. */
function inCrowd(context: Context, trees: number[], spots: number[]): Deduction | null {
  const { position, budget } = context;
  budget.spent += 40;
  const blocks = trees.length > 1 && cover(position, spots, trees.length, []);
  if (blocks) return deductionOf(position, blocks, { trees });
  if (trees.length === largestCrowd) return null;
  const { stride } = position.board;
  for (let down = -2; down <= 2; down++) {
    for (let right = -2; right <= 2; right++) {
      const other = trees[trees.length - 1] + down * stride + right;
      if (!position.isFree(other, tree) || trees.includes(other)) continue;
      const added = position.spotsOf(other).filter((cell) => !spots.includes(cell));
      const found = inCrowd(
        context,
        [...trees, other],
        [...spots, ...added].sort((a, b) => a - b),
      );
      if (found) return found;
    }
  }
  return null;
}

export const lineBlocks: Technique = {
  ...techniques.blocks,
  isThorough: false,
  find(context, since) {
    const { board } = context.position;
    const changed = new Set(context.position.changedLines(since));
    for (const lines of [board.rows, board.columns]) {
      for (let index = 1; index < lines.length; index++) {
        const [first, second] = [lines[index - 1], lines[index]];
        if (first.clue === null || second.clue === null) continue;
        const found =
          (changed.has(first) || changed.has(second)) && inTwoLines(context, [first, second]);
        if (found) return found;
      }
    }
    return null;
  },
};

export const treeBlocks: Technique = {
  ...techniques.blocks,
  isThorough: false,
  find(context, since) {
    const { position } = context;
    // The tree beside a change may be the middle one of a crowd.
    for (const cell of position.freeNearChanges(since, tree, position.board.within(3))) {
      const found = inCrowd(context, [cell], position.spotsOf(cell));
      if (found) return found;
    }
    return null;
  },
};
