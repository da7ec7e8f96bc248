import { capitalised, counted } from '../../../kit/words.ts';
import { describeLines, describeThings, tent, tree, unknown, type Line } from '../board.ts';
import { techniques } from '../techniques.ts';
import type { Position } from './position.ts';
import type { Context, Deduction, Technique } from './technique.ts';

/** A band whose places for tents are as many as the trees that must, or that may, camp in it. */
interface TightBand {
  lines: Line[];
  trees: 'must' | 'may';
}

/** Tries every stretch of the clued lines of one axis, growing each a line at a time. */
function tightBands({ position, budget }: Context, axis: Line[]): TightBand[] {
  const lines = axis.filter(({ clue }) => clue !== null);
  const spotCounts = new Uint8Array(position.marks.length);
  const tallies = lines.map((line) => {
    const spots = line.cells.filter((cell) => position.isSpot(cell));
    // A tree appears once for each of its spots in the line.
    const trees = spots.flatMap((cell) => position.freeBeside(cell, tree));
    for (const cell of trees) spotCounts[cell] = position.spotsOf(cell).length;
    const freeTents = spots.filter((cell) => position.marks[cell] === tent).length;
    return { trees, places: position.needOf(line) + freeTents };
  });
  const found: TightBand[] = [];
  const inside = new Uint8Array(position.marks.length);
  for (let first = 0; first < lines.length; first++) {
    if (tallies[first].trees.length === 0) continue;
    inside.fill(0);
    let [places, must, may] = [0, 0, 0];
    for (let last = first; last < lines.length; last++) {
      const tally = tallies[last];
      budget.spent += 1 + tally.trees.length;
      if (tally.trees.length === 0) continue;
      places += tally.places;
      for (const cell of tally.trees) {
        if (inside[cell]++ === 0) may++;
        if (inside[cell] === spotCounts[cell]) must++;
      }
      if (must === may || (places !== must && places !== may)) continue;
      found.push({ lines: lines.slice(first, last + 1), trees: places === must ? 'must' : 'may' });
    }
  }
  return found;
}

function deductionOf(position: Position, { lines, trees: kind }: TightBand): Deduction | null {
  const { board, marks } = position;
  const band = new Set(lines.flatMap(({ cells }) => cells));
  const isInside = (cell: number): boolean => band.has(cell);
  const trees = board.trees.filter((cell) => {
    if (!position.isFree(cell, tree)) return false;
    const spots = position.spotsOf(cell);
    return kind === 'must' ? spots.every(isInside) : spots.some(isInside);
  });
  const isCounted = (cell: number): boolean => trees.includes(cell);
  const grass = board.cells.filter((cell) => {
    if (marks[cell] !== unknown || isInside(cell) !== (kind === 'must')) return false;
    const owners = position.freeBeside(cell, tree);
    return kind === 'must' ? !owners.some(isCounted) : owners.every(isCounted);
  });
  if (grass.length === 0) return null;
  return {
    grass,
    explain() {
      const subject = `${capitalised(describeLines(lines))} ${lines.length > 1 ? 'have' : 'has'}`;
      const count = counted(trees.length, 'free tree');
      const cells = describeThings(board, 'cell', grass);
      const text =
        kind === 'must'
          ? `${subject} places only for the ${count} that can camp nowhere else, which rules out ${cells}.`
          : `${subject} places to fill for the ${count} within reach, so none is left for ${cells} outside.`;
      return { text, because: trees, lines, trees };
    },
  };
}

export const bandCounting: Technique = {
  ...techniques.bandCounting,
  isThorough: false,
  find(context) {
    const { position, budget } = context;
    const { rows, columns, cells } = position.board;
    budget.spent += 4 * cells.length;
    const bands = [...tightBands(context, rows), ...tightBands(context, columns)];
    for (const band of bands.sort((a, b) => a.lines.length - b.lines.length)) {
      budget.spent += 4 * cells.length;
      const found = deductionOf(position, band);
      if (found) return found;
    }
    return null;
  },
};
