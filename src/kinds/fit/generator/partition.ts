/**
 * Parts a set of cells into connected groups. Each group grows at random from the first free cell,
 * and stands only if every patch of free cells left has an area that groups can add up to.
 * Where none stands, the groups nearby are torn up, more widely the longer it goes wrong.
 */
import type { Cell } from '../../../kit/cell.ts';
import type { Control } from '../../../kit/control.ts';
import type { Random } from '../../../kit/random.ts';

export interface PieceSizes {
  smallest: number;
  largest: number;
}

const triesPerGroup = 12;

export function isSumOfSizes(area: number, { smallest, largest }: PieceSizes): boolean {
  return Math.ceil(area / largest) * smallest <= area;
}

export class Partition {
  private readonly cells: readonly Cell[];
  private readonly neighbours: number[][];
  private readonly isFree: Uint8Array;
  private readonly seenIn: Int32Array;
  private floods = 0;
  private cellsVisited = 0;
  private groups: number[][] = [];

  /** `cells` are in reading order. */
  constructor(cells: readonly Cell[]) {
    const keyOf = ([row, column]: Cell): number => row * 1024 + column;
    const indexOf = new Map(cells.map((cell, index) => [keyOf(cell), index]));
    this.cells = cells;
    this.neighbours = cells.map((cell) =>
      [-1024, -1, 1, 1024].flatMap((step) => indexOf.get(keyOf(cell) + step) ?? []),
    );
    this.isFree = new Uint8Array(cells.length).fill(1);
    this.seenIn = new Int32Array(cells.length);
  }

  /** The area of each connected patch of free cells. */
  freeAreas(): number[] {
    const before = this.floods;
    const areas = [];
    for (let cell = 0; cell < this.cells.length; cell++) {
      if (!this.isFree[cell] || this.seenIn[cell] > before) continue;
      areas.push(this.flood(cell, Infinity).length);
    }
    return areas;
  }

  /** The groups, or `null` once it has visited `steps` cells in vain. */
  find(
    limits: PieceSizes & { most: number; steps: number },
    random: Random,
    control: Control,
  ): Cell[][] | null {
    let [setbacks, mostGroups] = [0, 0];
    for (let start = this.isFree.indexOf(1); start >= 0; start = this.isFree.indexOf(1)) {
      control.checkpoint();
      if (this.cellsVisited > limits.steps) return null;
      if (!this.addGroup(start, limits, random)) {
        this.tearUp(start, 1 + random.below(1 + Math.floor(Math.sqrt(++setbacks))), random);
      } else if (this.groups.length > mostGroups) {
        [setbacks, mostGroups] = [0, this.groups.length];
      }
    }
    return this.groups
      .map((group) => group.toSorted((a, b) => a - b))
      .sort((a, b) => a[0] - b[0])
      .map((group) => group.map((cell) => this.cells[cell]));
  }

  private addGroup(start: number, limits: PieceSizes & { most: number }, random: Random): boolean {
    const { smallest, largest, most } = limits;
    const groupsLeft = most - this.groups.length;
    const freeCells = this.isFree.reduce((sum, free) => sum + free, 0);
    // Spreads the limit on groups over the whole board, rather than meeting it at the very end.
    const least = Math.min(largest, Math.max(smallest, Math.floor(freeCells / groupsLeft)));
    for (let attempt = 0; attempt < triesPerGroup; attempt++) {
      const group = this.grow(start, least + random.below(largest - least + 1), smallest, random);
      if (group.length >= smallest && group.length <= largest) {
        const areas = this.freeAreas();
        const needed = areas.reduce((sum, area) => sum + Math.ceil(area / largest), 0);
        if (needed < groupsLeft && areas.every((area) => isSumOfSizes(area, limits))) {
          this.groups.push(group);
          return true;
        }
      }
      this.release(group);
    }
    return false;
  }

  /** It takes in any pocket that it seals off, so it may end larger than `size`. */
  private grow(start: number, size: number, smallest: number, random: Random): number[] {
    const group: number[] = [];
    // A cell is listed once for each side that it touches, which favours compact shapes.
    const edge = [start];
    const take = (cell: number): void => {
      this.isFree[cell] = 0;
      group.push(cell);
      this.cellsVisited++;
    };
    while (group.length < size && edge.length > 0) {
      const [cell] = edge.splice(random.below(edge.length), 1);
      if (!this.isFree[cell]) continue;
      take(cell);
      for (const next of this.neighbours[cell]) {
        if (!this.isFree[next]) continue;
        const pocket = this.flood(next, smallest);
        if (pocket.length < smallest) pocket.forEach(take);
        else edge.push(next);
      }
    }
    return group;
  }

  /** Frees the `count` groups nearest to a cell, give or take some chance. */
  private tearUp(near: number, count: number, random: Random): void {
    const [row, column] = this.cells[near];
    const distanceTo = (cell: number): number =>
      Math.abs(this.cells[cell][0] - row) + Math.abs(this.cells[cell][1] - column);
    const ranked = this.groups
      .map((group) => ({ group, distance: Math.min(...group.map(distanceTo)) + random.below(3) }))
      .sort((a, b) => a.distance - b.distance)
      .map(({ group }) => group);
    for (const group of ranked.slice(0, count)) this.release(group);
    this.groups = ranked.slice(count);
    this.cellsVisited += this.cells.length;
  }

  private release(group: readonly number[]): void {
    for (const cell of group) this.isFree[cell] = 1;
  }

  /** The free cells joined to `start`. It stops once it has at least `enough`. */
  private flood(start: number, enough: number): number[] {
    const found = [start];
    this.seenIn[start] = ++this.floods;
    for (let index = 0; index < found.length && found.length < enough; index++) {
      for (const next of this.neighbours[found[index]]) {
        if (!this.isFree[next] || this.seenIn[next] === this.floods) continue;
        this.seenIn[next] = this.floods;
        found.push(next);
      }
    }
    this.cellsVisited += found.length;
    return found;
  }
}
