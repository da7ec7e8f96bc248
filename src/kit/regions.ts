import type { Cell } from './cell.ts';

/** Wider than any board, with every home that a level can give a piece. */
const stride = 1 << 15;

/** Groups the cells that are joined side to side. Each region starts with its earliest cell. */
export function regionsOf(cells: readonly Cell[]): Cell[][] {
  const left = new Map(cells.map((cell) => [cell[0] * stride + cell[1], cell]));
  const regions: Cell[][] = [];
  for (const [firstKey, first] of left) {
    left.delete(firstKey);
    const region = [first];
    for (const [row, column] of region) {
      for (const step of [-stride, -1, 1, stride]) {
        const key = row * stride + column + step;
        const next = left.get(key);
        if (next) region.push(next);
        left.delete(key);
      }
    }
    regions.push(region);
  }
  return regions;
}
