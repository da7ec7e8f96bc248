/**
 * A level's constraints over literals, for the solver and the walk. With two values a cell is one
 * variable. With more it is one for each value, and a constraint of its own keeps exactly one true.
 */
import type { Cell } from '../cell.ts';
import { boardOf, constraintsOf, open, startOf, type GridLevel, type Stated } from './board.ts';
import { count, type Board, type GridDefinition, type ValueAt } from './definition.ts';

/** The `rule` of the constraints that give each cell one value. */
export const oneValue = -1;

export interface Part extends Stated {
  /** That each cell has the constraint's value. For a custom one, every variable of its cells. */
  literals: number[];
  least: number;
  most: number;
}

export class Model {
  readonly definition: GridDefinition;
  readonly board: Board;
  readonly letters: string[];
  readonly variables: number;
  /** The stated constraints in their order, and then those of `oneValue`. */
  readonly parts: Part[];
  readonly start: string[];

  constructor(definition: GridDefinition, level: GridLevel) {
    this.definition = definition;
    this.board = boardOf(definition, level);
    this.letters = definition.values.map(({ letter }) => letter);
    this.start = startOf(definition, this.board);
    const { width, height, rows } = this.board;
    this.variables = width * height * (this.isBinary ? 1 : this.letters.length);
    const allOf = (cell: Cell): number[] =>
      (this.isBinary ? [1] : [...this.letters.keys()]).map((value) => this.literalOf(cell, value));
    this.parts = constraintsOf(definition, this.board).map(({ rule, constraint }) => {
      const { cells } = constraint;
      if (constraint.type === 'custom')
        return { rule, constraint, literals: cells.flatMap(allOf), least: 0, most: 0 };
      const value = this.letters.indexOf(constraint.value);
      const literals = cells.map((cell) => this.literalOf(cell, value));
      if (constraint.type === 'count')
        return { rule, constraint, literals, least: constraint.least, most: constraint.most };
      const total = constraint.lengths.reduce((sum, length) => sum + length, 0);
      return { rule, constraint, literals, least: total, most: total };
    });
    for (const cell of this.isBinary ? [] : rows.flat()) {
      const constraint = count([cell], '', 1, { text: () => 'A cell holds one value.' });
      this.parts.push({ rule: oneValue, constraint, literals: allOf(cell), least: 1, most: 1 });
    }
  }

  get isBinary(): boolean {
    return this.letters.length === 2;
  }

  literalOf(cell: Cell, value: number): number {
    const index = cell[0] * this.board.width + cell[1];
    return this.isBinary ? 2 * index + 1 - value : 2 * (index * this.letters.length + value);
  }

  cellOf(literal: number): Cell {
    const index = Math.floor((literal >> 1) / (this.isBinary ? 1 : this.letters.length));
    return this.board.rows[Math.floor(index / this.board.width)][index % this.board.width];
  }

  /** What a literal says of its cell: a letter, or `!` and the letter that it is not. */
  markOf(literal: number): string {
    if (this.isBinary) return this.letters[1 - (literal & 1)];
    return (literal & 1 ? '!' : '') + this.letters[(literal >> 1) % this.letters.length];
  }

  /** What a position says. */
  literalsOf(rows: readonly string[]): number[] {
    const literals: number[] = [];
    for (const cells of this.board.rows) {
      for (const cell of cells) {
        const letter = rows[cell[0]][cell[1]];
        if (letter !== open) literals.push(this.literalOf(cell, this.letters.indexOf(letter)));
      }
    }
    return literals;
  }

  valuesBy(holds: (literal: number) => boolean): ValueAt {
    return (cell) => {
      if (!this.board.tileAt(cell)) return undefined;
      for (let value = 0; value < this.letters.length; value++)
        if (holds(this.literalOf(cell, value))) return this.letters[value];
      return undefined;
    };
  }

  rowsBy(holds: (literal: number) => boolean): string[] {
    const valueAt = this.valuesBy(holds);
    return this.board.rows.map((cells) => cells.map((cell) => valueAt(cell) ?? open).join(''));
  }

  /** The sets of constraints that count one value and cover the board once, such as its rows. */
  families(): number[][] {
    const families: number[][] = [];
    let [family, covered] = [[] as number[], new Set<number>()];
    this.parts.forEach(({ rule, constraint, literals }, index) => {
      if (constraint.type === 'custom' || rule === oneValue) return;
      const first = this.parts[family[0]];
      const isAlike =
        first?.rule === rule &&
        'value' in first.constraint &&
        first.constraint.value === constraint.value;
      if (!isAlike || literals.some((literal) => covered.has(literal)))
        [family, covered] = [[], new Set()];
      family.push(index);
      for (const literal of literals) covered.add(literal);
      if (covered.size === this.board.cells.length && literals.length > 0)
        families.push([...family]);
    });
    return families;
  }
}
