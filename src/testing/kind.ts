/** The suite that tests a kind: against brute force, and each of its parts against the others. */
import { describe, expect, test } from 'vitest';
import { errorsOf } from '../kit/analysis.ts';
import { allTurns, cellsWhere, turnedLetters, withCells } from '../kit/grid.ts';
import type { PuzzleKind } from '../kit/kind.ts';
import type { Level } from '../kit/level.ts';
import { seededRandom } from '../kit/random.ts';
import { boardOf, open, turned } from '../kit/rules/board.ts';
import type { GridDefinition } from '../kit/rules/definition.ts';
import { isGridKind, type GridKind } from '../kit/rules/grid-kind.ts';
import { refuseUnsoundGrid } from '../kit/rules/soundness.ts';
import { refuseUnsoundSolver } from '../kit/solver-definition.ts';
import { isSolverKind } from '../kit/solver-kind.ts';
import { isPlayed } from '../kit/solver-play.ts';
import { everySolutionOf, levelsNear } from './brute-force.ts';
import { slow, testGridPens, testMoves, testTools } from './controls.ts';

export interface KindTestOptions {
  /** Small levels to test besides the kind's example. */
  levels?: Record<string, unknown>[];
  /** For a kind with its own solver: everything that could be a solution of a level. */
  candidatesOf?(level: Level): Iterable<unknown>;
  /** The rules, written a second time in plain code, against which the stated ones are tested. */
  isSolution?(level: Level, solution: never): boolean;
}

const textsOf = (solutions: readonly unknown[]): string[] =>
  solutions.map((it) => JSON.stringify(it)).sort();

export function describeKind(
  given: object,
  { levels: own = [], candidatesOf, isSolution }: KindTestOptions = {},
): void {
  const kind = given as PuzzleKind;
  const grid = isGridKind(given) ? given : undefined;
  const solver = isSolverKind(given) ? given.solver : undefined;
  if (grid) refuseUnsoundGrid(grid.definition);
  if (solver) refuseUnsoundSolver(solver);
  const played = solver && isPlayed(solver) ? solver : undefined;
  const example = { ...(grid?.definition.example ?? kind.blank()), kind: kind.name };
  const levelsOf = (): Level[] => [
    ...(grid ? levelsNear(grid, example, 60) : [example]),
    ...own.map((level) => ({ ...level, kind: kind.name })),
  ];
  const holds = (level: Level, solution: unknown): boolean =>
    kind.checkSolution(level, solution).length === 0;

  describe(`the kind ${kind.label}`, () => {
    test('its example can ship', slow, () => expect(errorsOf(kind.analyse(example))).toEqual([]));

    test.runIf(!played || candidatesOf)('the solver finds what brute force finds', slow, () => {
      if (!grid && !candidatesOf)
        throw new Error('Give describeKind `candidatesOf`, so that it can try every candidate.');
      let compared = 0;
      for (const level of levelsOf()) {
        const all = candidatesOf
          ? [...candidatesOf(level)].filter((it) => holds(level, it))
          : everySolutionOf(grid as GridKind, level);
        if (!all) continue;
        compared++;
        const [about, listed] = [
          JSON.stringify(level),
          textsOf(kind.listSolutions(level, all.length + 1, {})),
        ];
        const { verdict } = kind.analyse(level);
        const truth = ['none', 'unique'][all.length] ?? 'multiple';
        // A solver of its own may say that it did not look further.
        const isOpen =
          !grid && (verdict === 'unknown' || (verdict === 'solvable' && all.length > 0));
        if (!isOpen) expect(verdict, about).toBe(truth);
        expect(textsOf(all), about).toEqual(grid ? listed : expect.arrayContaining(listed));
        for (const solution of isSolution ? [...all, ...neighboursOf(grid, all)] : []) {
          expect(holds(level, solution), `${about} with ${JSON.stringify(solution)}`).toBe(
            isSolution?.(level, solution as never),
          );
        }
      }
      expect(compared, 'Levels small enough for brute force').toBeGreaterThan(0);
    });

    if (grid) describeGrid(grid, levelsOf);
    if (grid?.definition.pens) testGridPens(grid, example);
    if (played) testMoves(kind, played, levelsOf());
    const named: GridDefinition['tools'] = (grid?.definition ?? solver)?.tools;
    const tools = named?.filter((tool) => typeof tool !== 'string');
    const size = grid ? boardOf(grid.definition, example) : solver?.draw?.(example);
    if (tools && size) testTools(kind, tools, example, size);
  });
}

/** Boards that differ from a solution in one cell, or by a swap of two. */
function neighboursOf(kind: GridKind | undefined, solutions: readonly unknown[]): string[][] {
  return (kind ? (solutions.slice(0, 2) as string[][]) : []).flatMap((rows) => {
    const cells = cellsWhere(rows, () => true);
    const changed = cells.flatMap(
      (cell) => kind?.definition.values.map(({ letter }) => withCells(rows, [cell], letter)) ?? [],
    );
    const swapped = cells
      .slice(1)
      .map((cell, at) =>
        withCells(
          withCells(rows, [cell], rows[cells[at][0]][cells[at][1]]),
          [cells[at]],
          rows[cell[0]][cell[1]],
        ),
      );
    return [...changed, ...swapped];
  });
}

function describeGrid(kind: GridKind, levelsOf: () => Level[]): void {
  const { definition } = kind;
  const { min, max, step = 1 } = definition.size;
  const sides = [0, 1, 2].map((more) => Math.min(max, min + step * more));
  const generated = (): Level[] =>
    sides.map((side, seed) =>
      kind.generate({ seed: String(seed), size: { width: side, height: side } }),
    );

  test('no rule finds a fault on the way to a solution', slow, () => {
    const random = seededRandom('partial');
    for (const level of levelsOf()) {
      for (const solution of everySolutionOf(kind, level)?.slice(0, 5) ?? []) {
        const cells = random.shuffled(cellsWhere(solution, () => true));
        for (let count = 0; count <= cells.length; count++) {
          const rows = withCells(solution, cells.slice(0, count), open);
          expect(
            kind.faultsOf(level, { rows, ruledOut: {} }),
            `${JSON.stringify(level)} at ${rows}`,
          ).toEqual([]);
        }
      }
    }
  });

  test('walks hold, and hints lead to a solve', slow, () => {
    for (const level of [...levelsOf(), ...generated()]) {
      const { verdict, walk } = kind.analyse(level);
      if (verdict === 'unique')
        expect(kind.checkWalk?.(level, walk), JSON.stringify(level)).toEqual([]);
      let state = kind.start(level);
      for (let hint; (hint = kind.hint(level, state));) state = kind.apply(level, state, hint.move);
      expect(kind.isSolved(level, state), JSON.stringify(level)).toBe(verdict !== 'none');
    }
  });

  test('generated levels can ship, and come back whole from each format', slow, () => {
    for (const level of generated()) {
      expect(errorsOf(kind.analyse(level))).toEqual([]);
      for (const { write, read } of kind.formats) {
        const [reading] = write ? read(write(level).text) : [{ level }];
        expect('level' in reading ? kind.puzzleOf(reading.level) : reading).toEqual(
          kind.puzzleOf(level),
        );
      }
    }
  });

  test.runIf(definition.isTurnable)(
    'a turned level has the turned solution, and the same rating',
    slow,
    () => {
      for (const level of generated()) {
        const { solution, rating } = kind.analyse(level);
        for (const turn of allTurns) {
          expect(kind.analyse(turned(definition, level, turn))).toMatchObject({
            solution: turnedLetters(solution ?? [], turn),
            rating,
          });
        }
      }
    },
  );
}
