/** The random beginnings of generated grid levels. */
import { imageOf, type Symmetry } from '../design/brief.ts';
import { cellsWhere, withCells, type GridSize } from '../grid.ts';
import type { Random } from '../random.ts';
import { labelAt } from './board.ts';
import type { GridDefinition } from './definition.ts';

/** Random values, which tend to repeat their neighbours where they are a picture. */
export function noiseOf(
  { values, lines }: GridDefinition,
  size: GridSize,
  random: Random,
  symmetry?: Symmetry,
): string[] {
  const rows = Array.from({ length: size.height }, (): string[] => []);
  for (const [row, letters] of rows.entries()) {
    for (let column = 0; column < size.width; column++) {
      const [y, x] = symmetry && lines ? imageOf([row, column], symmetry, size) : [];
      const neighbour =
        lines && random.below(2) === 0
          ? random.pick([rows[row - 1]?.[column], letters[column - 1]])
          : undefined;
      // A picture that is a little more than half full is more often unique.
      const anyValue = (): string =>
        values[random.below(12) === 0 ? values.length - 1 : random.below(values.length)].letter;
      letters.push(rows[y ?? -1]?.[x ?? -1] ?? neighbour ?? anyValue());
    }
  }
  return rows.map((letters) => letters.join(''));
}

/** Fills the spaces of `start`. Regions grow in turns, and later at unequal speeds, since small ones give a player somewhere to begin. */
export function grownRegions(start: string[], count: number, random: Random): string[] {
  let rows = start;
  const labels = new Set(rows.join('').replaceAll(' ', ''));
  const left = random.shuffled(cellsWhere(rows, (label) => label === ' '));
  for (let index = 0; labels.size < Math.max(count, 1) && left.length > 0; index++) {
    if (labels.has(labelAt(index))) continue;
    labels.add(labelAt(index));
    rows = withCells(rows, left.splice(0, 1), labelAt(index));
  }
  const speeds = new Map([...labels].map((label) => [label, 1 + random.below(4)]));
  const evenTurns = random.below(rows[0].length);
  for (let turn = 0; left.length > 0; turn++) {
    for (const [label, speed] of speeds) {
      if (turn >= evenTurns && random.below(4) >= speed) continue;
      const touching = left.filter(([y, x]) =>
        [rows[y][x - 1], rows[y][x + 1], rows[y - 1]?.[x], rows[y + 1]?.[x]].includes(label),
      );
      if (touching.length > 0)
        rows = withCells(rows, left.splice(left.indexOf(random.pick(touching)), 1), label);
    }
  }
  return rows;
}
