import type { Cell } from '../../cell.ts';

/** Groups cells that are joined side to side. */
export function regionsOf(cells: readonly Cell[]): Cell[][] {
  const left = new Map(cells.map((cell) => [cell.join(), cell]));
  const regions: Cell[][] = [];
  for (const [key, first] of left) {
    left.delete(key);
    const region = [first];
    for (const [row, column] of region) {
      const beside: Cell[] = [
        [row - 1, column],
        [row + 1, column],
        [row, column - 1],
        [row, column + 1],
      ];
      region.push(...beside.filter((cell) => left.delete(cell.join())));
    }
    regions.push(region);
  }
  return regions;
}
