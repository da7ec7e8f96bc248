import { capitalised, counted, listed } from '../../../kit/words.ts';
import { describeLines, describeThings, tree, unknown, type Line } from '../board.ts';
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

/**
 * Covers `cells`, which are in reading order, with exactly `count` blocks, of which one forces a mark.
 * Sets of cells are bits, since nearly every attempt fails and should leave nothing to collect.
 */
function cover(position: Position, cells: number[], count: number): Block[] | null {
  const { stride } = position.board;
  const chosen: number[] = [];
  const extend = (left: number, depth: number): Block[] | null => {
    if ((left === 0) !== (depth === count)) return null;
    if (left === 0) {
      const blocks = chosen.map((bits) => cells.filter((_, index) => bits & (1 << index)));
      return blocks.some((block) => isTelling(position, block)) ? blocks : null;
    }
    const first = 31 - Math.clz32(left & -left);
    for (let corner = cells[first]; corner >= cells[first] - 1; corner--) {
      let bits = 0;
      for (let index = first; index < cells.length; index++) {
        const offset = cells[index] - corner;
        if (offset <= 1 || offset === stride || offset === stride + 1) bits |= 1 << index;
      }
      chosen[depth] = bits & left;
      const found = extend(left & ~bits, depth + 1);
      if (found) return found;
    }
    return null;
  };
  return extend((1 << cells.length) - 1, 0);
}

/** Tries `trees`, and each larger crowd that has a tree close to the last of them. */
function inCrowd(
  context: Context,
  trees: number[],
  spots: number[],
  close: number[],
): Deduction | null {
  const { position, budget } = context;
  budget.spent += 40;
  const blocks = trees.length > 1 && cover(position, spots, trees.length);
  if (blocks) return deductionOf(position, blocks, { trees });
  if (trees.length === largestCrowd) return null;
  const last = trees[trees.length - 1];
  for (const offset of close) {
    const other = last + offset;
    if (!position.isFree(other, tree) || trees.includes(other)) continue;
    const all = spots.slice();
    for (const spot of position.spotsOf(other)) insertInOrder(all, spot);
    const found = inCrowd(context, [...trees, other], all, close);
    if (found) return found;
  }
  return null;
}

function insertInOrder(cells: number[], cell: number): void {
  if (cells.includes(cell)) return;
  let at = cells.length;
  for (; at > 0 && cells[at - 1] > cell; at--) cells[at] = cells[at - 1];
  cells[at] = cell;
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
    const close = position.board.within(2);
    // The tree beside a change may be the middle one of a crowd.
    for (const cell of position.freeNearChanges(since, tree, position.board.within(3))) {
      const found = inCrowd(context, [cell], position.spotsOf(cell), close);
      if (found) return found;
    }
    return null;
  },
};
