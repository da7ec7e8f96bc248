/**
 * The rules as they read, on the values that each cell may still have. It judges play, solutions and
 * walks, and shares nothing with the solver or the techniques but the stated constraints.
 */
import type { Cell } from '../cell.ts';
import { sumOf } from '../collections.ts';
import { boardOf, constraintsOf, open, startOf, textOf, type GridLevel } from './board.ts';
import type { Constraint, GridDefinition } from './definition.ts';
import type { GridStep } from './sentences.ts';

/** For each cell, the letters of the values that it may have. */
export type Options = string[][];

export function optionsOf({ values }: GridDefinition, rows: readonly string[]): Options {
  const all = values.map(({ letter }) => letter).join('');
  return rows.map((row) => Array.from(row, (letter) => (letter === open ? all : letter)));
}

/** The cells at fault, or nothing while the constraint can still be met. */
export function faultIn(constraint: Constraint, options: Options): readonly Cell[] | undefined {
  const { cells } = constraint;
  if (constraint.type === 'custom') {
    const named = constraint.faultsIn(([row, column]) =>
      options[row]?.[column]?.length === 1 ? options[row][column] : undefined,
    );
    return named.length > 0 ? named : undefined;
  }
  const { value } = constraint;
  if (constraint.type === 'runs')
    return runsFit(
      cells.map(([row, column]) => options[row][column]),
      value,
      constraint.lengths,
    )
      ? undefined
      : cells;
  let [sure, possible] = [0, 0];
  for (const cell of cells) {
    const letters = options[cell[0]][cell[1]];
    if (letters === value) sure++;
    if (letters.includes(value)) possible++;
  }
  if (sure > constraint.most)
    return cells.filter(([row, column]) => options[row][column] === value);
  return possible < constraint.least ? cells : undefined;
}

/** Reads the line against its pattern, such as `.##.#.`, in which a gap may repeat. A bit is a place in the pattern. */
function runsFit(line: readonly string[], value: string, lengths: readonly number[]): boolean {
  if (sumOf(lengths) + lengths.length > line.length + 1) return false;
  let [gaps, last] = [1n, 1n];
  for (const length of lengths) gaps |= last <<= BigInt(length + 1);
  let places = 1n;
  for (const letters of [...line, '']) {
    const inRun = letters.includes(value) ? (places << 1n) & ~gaps & (last - 1n) : 0n;
    places = inRun | (letters === value ? 0n : (places | (places << 1n)) & gaps);
  }
  return (places & last) !== 0n;
}

export function checkSolution(
  definition: GridDefinition,
  level: GridLevel,
  solution: unknown,
): string[] {
  const board = boardOf(definition, level);
  const [start, letters] = [
    startOf(definition, board),
    definition.values.map(({ letter }) => letter),
  ];
  const isRow = (row: unknown): row is string =>
    typeof row === 'string' &&
    row.length === board.width &&
    [...row].every((it) => letters.includes(it));
  if (!Array.isArray(solution) || solution.length !== board.height || !solution.every(isRow))
    return [`A solution must be ${board.height} rows of ${board.width} of ${letters.join(' ')}.`];
  const changed = board.rows
    .flat()
    .find(([row, column]) => ![open, solution[row][column]].includes(start[row][column]));
  if (changed)
    return [`Row ${changed[0] + 1}, column ${changed[1] + 1} is not as the level gives it.`];
  const options = optionsOf(definition, solution);
  return constraintsOf(definition, board)
    .filter(({ constraint }) => faultIn(constraint, options))
    .map((broken) => `This does not hold: ${textOf(definition, broken)}`);
}

/** Each mark of each step must follow from the step's grounds. A guess says that it is one, and is held only to the end. */
export function checkWalk(
  definition: GridDefinition,
  level: GridLevel,
  walk: readonly GridStep[],
): string[] {
  const board = boardOf(definition, level);
  const stated = constraintsOf(definition, board).map(({ constraint }) => constraint);
  const options = optionsOf(definition, startOf(definition, board));
  for (const [index, { rule, grounds, needs, move }] of walk.entries()) {
    const cited = grounds.flatMap((place) => stated[place] ?? []);
    const settled = move.marks.map(({ cell: [row, column], to }): [Cell, string, string] => {
      const letters = [...options[row][column]];
      const isKept = (letter: string): boolean =>
        to.length > 1 ? letter !== to[1] : letter === to;
      return [
        [row, column],
        letters.filter(isKept).join(''),
        letters.filter((letter) => !isKept(letter)).join(''),
      ];
    });
    for (const [[row, column], , dropped] of rule === 'guess' ? [] : settled) {
      const otherwise = options.with(row, options[row].with(column, dropped));
      const follows =
        dropped === '' ||
        (needs && lacksRoom(cited.slice(0, needs), cited.slice(needs), otherwise)) ||
        isImpossible(cited, otherwise, { left: mostCases });
      if (!follows)
        return [`Step ${index + 1} of the walk does not follow from the rules that it names.`];
    }
    for (const [[row, column], kept] of settled)
      options[row][column] = [...options[row][column]]
        .filter((letter) => kept.includes(letter))
        .join('');
  }
  return checkSolution(
    definition,
    level,
    options.map((row) => row.map((letters) => (letters.length === 1 ? letters : open)).join('')),
  );
}

const mostCases = 20_000;

/** The pigeonhole argument: counts that share no cell need more than the limits and the other cells can give. */
function lacksRoom(
  needs: readonly Constraint[],
  limits: readonly Constraint[],
  options: Options,
): boolean {
  const counts = [...needs, ...limits].filter((it) => it.type === 'count');
  const value = counts.at(0)?.value;
  if (!value || counts.filter((it) => it.value === value).length < needs.length + limits.length)
    return false;
  const sureIn = (cells: readonly Cell[]): number =>
    cells.filter(([row, column]) => options[row][column] === value).length;
  const openIn = ({ cells }: Constraint): string[] =>
    cells
      .filter(
        ([row, column]) => options[row][column] !== value && options[row][column].includes(value),
      )
      .map(String);
  const [needed, limited] = [needs.flatMap(openIn), new Set(limits.flatMap(openIn))];
  const need = sumOf(
    counts.slice(0, needs.length).map(({ least, cells }) => least - sureIn(cells)),
  );
  const room = sumOf(counts.slice(needs.length).map(({ most, cells }) => most - sureIn(cells)));
  return (
    new Set(needed).size === needed.length &&
    need > room + needed.filter((cell) => !limited.has(cell)).length
  );
}

/** Strikes out what breaks a constraint at once, and then tries every value of the first open cell. */
function isImpossible(
  constraints: readonly Constraint[],
  given: Options,
  cases: { left: number },
): boolean {
  if (constraints.some((constraint) => faultIn(constraint, given))) return true;
  const options = given.map((row) => [...row]);
  for (let hasStruck = true; hasStruck;) {
    hasStruck = false;
    for (const constraint of constraints) {
      if (faultIn(constraint, options)) return true;
      for (const [row, column] of constraint.cells) {
        const letters = options[row][column];
        if (letters.length === 1) continue;
        const kept = [...letters]
          .filter((letter) => ((options[row][column] = letter), !faultIn(constraint, options)))
          .join('');
        if (kept === '') return true;
        options[row][column] = kept;
        hasStruck ||= kept !== letters;
      }
    }
  }
  const [row, column] =
    constraints
      .flatMap(({ cells }) => cells)
      .find((cell) => options[cell[0]][cell[1]].length > 1) ?? [];
  if (row === undefined || column === undefined || --cases.left < 0) return false;
  return [...options[row][column]].every((letter) =>
    isImpossible(constraints, options.with(row, options[row].with(column, letter)), cases),
  );
}
