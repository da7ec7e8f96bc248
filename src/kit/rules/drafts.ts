/**
 * Makes grid levels from the rules alone. It scatters tiles or grows regions, has the solver fill the
 * board at random, and writes down every clue that this solution gives. While a second solution is
 * left, it changes the level where the two differ. Then it takes away the clues that are not needed.
 */
import { Budget } from '../budget.ts';
import type { Cell } from '../cell.ts';
import type { Control } from '../control.ts';
import { imageOf, type Symmetry } from '../design/brief.ts';
import { lockedCells, lockedParts } from '../design/locks.ts';
import { cellsWhere, withCells, type GridSize } from '../grid.ts';
import type { Random } from '../random.ts';
import {
  blankTile,
  boardOf,
  constraintsOf,
  drawnPictureOf,
  puzzleFieldsOf,
  sizeOf,
  withPicture,
  type GridLevel,
  type Stated,
} from './board.ts';
import { checkSolution, faultIn, optionsOf } from './check.ts';
import { Deducer, noPart } from './deducer.ts';
import type { GridDefinition } from './definition.ts';
import { groundOf, labelsBeside, withCellMoved } from './edits.ts';
import { Model } from './model.ts';
import { grownRegions, noiseOf } from './sketches.ts';
import { Solver, totalsAtOdds, type Answer } from './solver.ts';

/** A level with exactly one solution. */
export interface Sound {
  level: GridLevel;
  solution: string[];
}

const stepsPerSolve = 3_000_000;

export class Drafter {
  private readonly definition: GridDefinition;
  private readonly random: Random;
  private readonly control: Control;
  private readonly symmetry?: Symmetry;
  /** The level that drafts start from, with its locks. */
  private readonly base: GridLevel;
  private readonly locked: Set<string>;
  private readonly free: Cell[];
  private readonly size: GridSize;
  private clueRules?: GridDefinition;
  /** The tiles that the designer drew stay, though their clues may change. */
  private readonly keepsDrawing: boolean;

  constructor(
    definition: GridDefinition,
    base: GridLevel,
    setting: { random: Random; control: Control; symmetry?: Symmetry; keepsDrawing: boolean },
  ) {
    [this.definition, this.base] = [definition, base];
    ({
      random: this.random,
      control: this.control,
      symmetry: this.symmetry,
      keepsDrawing: this.keepsDrawing,
    } = setting);
    const [{ grid }, picture] = [
      puzzleFieldsOf(definition, base),
      drawnPictureOf(definition, base),
    ];
    const isGiven = (letter: string): boolean =>
      letter !== blankTile && groundOf(definition, letter) === blankTile;
    const drawn = [
      ...cellsWhere(grid ?? [], isGiven),
      ...cellsWhere(picture ?? [], (letter) => letter !== definition.values[0].letter),
    ];
    this.size = sizeOf(puzzleFieldsOf(definition, base));
    this.locked = new Set([...lockedCells(base), ...(this.keepsDrawing ? drawn : [])].map(String));
    this.free = boardOf(definition, base)
      .rows.flat()
      .filter((cell) => !this.locked.has(String(cell)));
  }

  /** With `isNear`, it starts from the level as it was drawn. */
  fresh(isNear: boolean): Sound | undefined {
    const { definition, random, base } = this;
    let level = base;
    if (definition.tiles && !isNear) {
      let grid = this.keepsDrawing
        ? (base.grid ?? [])
        : withCells(base.grid ?? [], this.free, blankTile);
      for (const { letter, share = 0 } of definition.tiles) {
        const present = cellsWhere(grid, (it) => groundOf(definition, it) === letter).length;
        const wanted = (share * this.free.length - present) / (this.symmetry ? 2 : 1);
        grid = withCells(
          grid,
          random
            .shuffled(this.free)
            .slice(0, Math.max(0, wanted))
            .flatMap((cell) => this.twinsOf(cell)),
          letter,
        );
      }
      level = { ...level, grid };
    }
    if (definition.regions && !isNear)
      level = {
        ...level,
        regions: grownRegions(
          withCells(base.regions ?? [], this.free, ' '),
          definition.regions.countFor(this.size.width, this.size.height),
          random,
        ),
      };
    return this.settled(
      level,
      (isNear && drawnPictureOf(definition, base)) || this.noise(),
      4 * this.free.length + 1,
    );
  }

  /** A sound level that differs in about one cell. */
  nudged({ level, solution }: Sound): Sound | undefined {
    if (this.free.length === 0) return undefined;
    const changed = this.changedAt(level, solution, this.random.shuffled(this.free), true);
    return changed && this.settled(...changed, 8);
  }

  /** Takes away up to `most` clues. With `staysPlain`, the rules alone must still solve the level. */
  thinned(sound: Sound, staysPlain: boolean, most = Infinity): Sound {
    const [{ definition }, { level, solution }] = [this, sound];
    const grid = (definition.tiles && level.grid) || [];
    const groundAt = ([row, column]: Cell): string => groundOf(definition, grid[row][column]);
    const clues = this.random
      .shuffled(
        this.free.filter((cell) => grid.length > 0 && groundAt(cell) !== grid[cell[0]][cell[1]]),
      )
      .slice(0, most);
    if (clues.length === 0) return sound;
    const keeping = (kept: readonly Cell[]): GridLevel => ({
      ...level,
      grid: clues
        .filter((cell) => !kept.includes(cell))
        .reduce((rows, cell) => withCells(rows, [cell], groundAt(cell)), grid),
    });
    const isPlain = (kept: Cell[]): boolean => {
      const deducer = new Deducer(new Model(definition, keeping(kept)), this.budget());
      return deducer.propagate() === noPart && deducer.isFull;
    };
    // One solver serves every try, and keeps what it has learnt.
    const [model, budget] = [new Model(definition, level), this.budget()];
    const solver = new Solver(model, budget, { optional: clues });
    solver.forbid(model.literalsOf(solution));
    let kept = clues;
    for (const clue of clues) {
      const gone = (groundAt(clue) === blankTile ? this.twinsOf(clue) : [clue]).map(String);
      const rest = kept.filter((cell) => !gone.includes(String(cell)));
      budget.allow(stepsPerSolve);
      if (rest.length > kept.length - gone.length && gone[0] !== gone[1]) continue;
      if (
        solver.solve(rest.map((cell) => solver.clueAt(cell))) === null &&
        (!staysPlain || isPlain(rest))
      )
        kept = rest;
    }
    // A clue may be part of more constraints than those that name it.
    const fewer = keeping(kept);
    const isSound =
      checkSolution(definition, fewer, solution).length === 0 &&
      this.otherThan(solution, new Model(definition, fewer)) === null;
    return isSound ? { level: fewer, solution } : sound;
  }

  /** Puts back some clues, if any is missing. */
  enriched({ level, solution }: Sound, count: number): Sound | undefined {
    const [grid = [], full = []] = [level.grid, this.withClues(level, solution).grid];
    const missing = this.definition.tiles
      ? cellsWhere(full, (letter, row, column) => letter !== grid[row][column])
      : [];
    if (missing.length === 0) return undefined;
    const cells = this.random
      .shuffled(missing)
      .slice(0, count)
      .flatMap((cell) => this.twinsOf(cell));
    return {
      level: {
        ...level,
        grid: cells.reduce((rows, cell) => withCells(rows, [cell], full[cell[0]][cell[1]]), grid),
      },
      solution,
    };
  }

  /** Whether the locked parts alone break the rules, whatever the rest. It is known only where the rest is clues. */
  isHopeless(): boolean {
    const { regions, tiles = [] } = this.definition;
    const isShaped = regions !== undefined || tiles.some(({ share }) => share);
    return (
      (!isShaped || this.free.length === 0) &&
      this.filled(this.bare(this.base), this.noise()) === null
    );
  }

  private settled(start: GridLevel, liked: string[], rounds: number): Sound | undefined {
    let level = start;
    for (let round = 0; round < rounds; round++) {
      const solution = this.filled(this.bare(level), liked);
      if (!solution) return undefined;
      level = this.withClues(level, solution);
      const other = this.otherThan(solution, new Model(this.definition, level));
      if (!other)
        return other === null && checkSolution(this.definition, level, solution).length === 0
          ? { level, solution }
          : undefined;
      const differing = this.free.filter(
        ([row, column]) => solution[row][column] !== other[row][column],
      );
      const changed =
        this.changedAt(level, solution, this.random.shuffled(differing)) ??
        this.changedAt(level, solution, this.random.shuffled(this.free), true);
      if (!changed) return undefined;
      [level, liked] = changed;
    }
    return undefined;
  }

  /** Changes the first of the cells that allows it, and gives the level with the solution that it should stay near. */
  private changedAt(
    level: GridLevel,
    solution: string[],
    cells: readonly Cell[],
    mayEmpty = false,
  ): [GridLevel, string[]] | undefined {
    const { definition, random } = this;
    const [{ grid, regions }, { values, tiles = [], lines }] = [
      puzzleFieldsOf(definition, level),
      definition,
    ];
    const scattered = tiles.filter(({ share }) => share);
    const isBlank = ([row, column]: Cell): boolean =>
      !definition.firstIsBlank || solution[row][column] === values[0].letter;
    for (const cell of cells) {
      const [row, column] = cell;
      const labels = regions && isBlank(cell) ? labelsBeside(regions, cell) : [];
      const moved =
        regions && labels.length > 0 && withCellMoved(regions, cell, random.pick(labels));
      const taken = moved ? cellsWhere(moved, (label, y, x) => label !== regions[y][x]) : [];
      if (moved && taken.every((it) => isBlank(it) && !this.locked.has(String(it))))
        return [{ ...level, regions: moved }, solution];
      if (grid && scattered.length > 0) {
        const isEmpty = groundOf(definition, grid[row][column]) === blankTile;
        const isDrawn =
          this.keepsDrawing &&
          this.twinsOf(cell).some(([y, x]) => this.base.grid?.[y][x] !== blankTile);
        // Few cells have a tile, and a search that only added them would fill the board.
        const isTaken = isEmpty ? !mayEmpty || random.below(4) === 0 : !isDrawn;
        if (isTaken)
          return [
            {
              ...level,
              grid: withCells(
                grid,
                this.twinsOf(cell),
                isEmpty ? random.pick(scattered).letter : blankTile,
              ),
            },
            solution,
          ];
      } else if (!regions && (lines || mayEmpty)) {
        return [
          level,
          withCells(
            solution,
            this.twinsOf(cell),
            random.pick(values.filter(({ letter }) => letter !== solution[row][column])).letter,
          ),
        ];
      }
    }
    return undefined;
  }

  /** Without the clues that are not locked. */
  private bare(level: GridLevel): GridLevel {
    const { definition, base } = this;
    const kept = (part: 'row' | 'column', clues: GridLevel['rowClues']): GridLevel['rowClues'] =>
      clues?.map((clue, index) => (lockedParts(base, part).includes(String(index)) ? clue : null));
    const groundAt = (letter: string, row: number, column: number): string =>
      this.locked.has(`${row},${column}`) ? letter : groundOf(definition, letter);
    return {
      ...level,
      ...(definition.tiles && {
        grid: level.grid?.map((letters, row) =>
          Array.from(letters, (letter, column) => groundAt(letter, row, column)).join(''),
        ),
      }),
      ...(definition.lines && {
        rowClues: kept('row', base.rowClues),
        colClues: kept('column', base.colClues),
      }),
    };
  }

  /** Each sort of clue is tried in all its cells at once, and stays where no constraint of its own breaks. */
  private withClues(level: GridLevel, solution: string[]): GridLevel {
    const { definition } = this;
    const [bare, options] = [
      withPicture(definition, this.bare(level), solution),
      optionsOf(definition, solution),
    ];
    const ground = bare.grid ?? [];
    let grid = ground;
    for (const { letter, on, gives } of definition.tiles ?? []) {
      if (!on && !gives) continue;
      const cells = this.free.filter(
        ([row, column]) =>
          ground[row][column] === (on ?? blankTile) && (!gives || solution[row][column] === gives),
      );
      const stated = gives ? [] : this.cluesOf({ ...bare, grid: withCells(ground, cells, letter) });
      const blamed = new Set(
        stated
          .filter(({ constraint }) => faultIn(constraint, options))
          .map(({ constraint }) => String(constraint.clue)),
      );
      grid = withCells(
        grid,
        cells.filter((cell) => !blamed.has(String(cell))),
        letter,
      );
    }
    return definition.tiles ? { ...bare, grid } : bare;
  }

  /** The constraints of the rules that read clues. Which those are shows on the first board that has any. */
  private cluesOf(level: GridLevel): Stated[] {
    const { definition } = this;
    const stated = constraintsOf(this.clueRules ?? definition, boardOf(definition, level));
    const rules = definition.rules.filter((_, rule) =>
      stated.some((it) => it.rule === rule && it.constraint.clue),
    );
    if (rules.length > 0) this.clueRules ??= { ...definition, rules };
    return stated;
  }

  private filled(level: GridLevel, liked: string[]): Answer {
    const model = new Model(this.definition, level);
    if (totalsAtOdds(model)) return null;
    const solver = new Solver(model, this.budget());
    const picture = drawnPictureOf(this.definition, this.base);
    const kept = picture ? model.literalsOf(withCells(picture, this.free, '?')) : [];
    solver.prefer(model.literalsOf(liked));
    return solver.solve(kept);
  }

  private otherThan(solution: string[], model: Model): Answer {
    const solver = new Solver(model, this.budget());
    solver.forbid(model.literalsOf(solution));
    return solver.solve();
  }

  private noise(): string[] {
    return noiseOf(this.definition, this.size, this.random, this.symmetry);
  }

  /** The cell and its image, as far as they are free. */
  private twinsOf(cell: Cell): Cell[] {
    const image = this.symmetry ? [imageOf(cell, this.symmetry, this.size)] : [];
    return [cell, ...image].filter((it) => !this.locked.has(String(it)));
  }

  private budget(): Budget {
    return new Budget(stepsPerSolve, this.control);
  }
}
