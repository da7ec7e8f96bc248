import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { searchLike } from '../core/candidate.ts';
import { errorsOf } from '../kit/analysis.ts';
import { cellsOf } from '../kit/cell.ts';
import { unattended } from '../kit/control.ts';
import { attempt, InputError } from '../kit/errors.ts';
import { cellsIn } from '../kit/grid.ts';
import { seededRandom } from '../kit/random.ts';
import { kinds } from './index.ts';

const caseNamed = (name) => JSON.parse(readFileSync(`fixtures/cases/${name}.json`, 'utf8'));
const size = { width: 6, height: 6 };
const seeds = [...'abcdefgh'];
const lockedOf = (level, part) =>
  level.locks.filter((it) => it.startsWith(part)).map((it) => it.split(' ')[1]);
const at = (rows, cell) => rows[cell.split(',')[0]][cell.split(',')[1]];

/** For each kind: what can be locked, and a reading of the locked parts that shares nothing with the product. */
const subjects = {
  tents: {
    options: { size },
    locks: (level) =>
      [...level.rowClues.keys()].flatMap((index) => [`row ${index}`, `column ${index}`]),
    read: (level, { locks }) => [
      ...lockedOf({ locks }, 'cell').map((cell) => at(level.grid, cell)),
      ...lockedOf({ locks }, 'row').map((row) => level.rowClues[row]),
      ...lockedOf({ locks }, 'column').map((column) => level.colClues[column]),
    ],
    isMirrored: ({ grid }) => grid.map((row) => row.replace(/[^R]/g, '.')),
  },
  fit: {
    options: { size },
    locks: ({ pieces }) => pieces.map(({ id }) => `piece ${id}`),
    read: (level, from) => {
      const textOf = ({ shape, home, seat }) => JSON.stringify([shape, home, seat]);
      const locked = from.pieces.filter(({ id }) => from.locks.includes(`piece ${id}`));
      return locked.map(textOf).filter((text) => level.pieces.some((it) => textOf(it) === text));
    },
    isMirrored: (level) => {
      const sizes = Array.from({ length: level.rows }, () => []);
      for (const { shape, home } of level.pieces)
        for (const [row, column] of cellsOf(shape, home))
          sizes[row][column] = cellsOf(shape).length.toString(36);
      return sizes.map((row) => row.join(''));
    },
  },
  stack: {
    options: { pieces: 4 },
    locks: ({ queue }) => [...queue].map((_, index) => `queue ${index}`),
    read: ({ field, queue }, from) => [
      ...lockedOf(from, 'cell').map((cell) =>
        at([...Array(22 - field.length).fill('_'.repeat(10)), ...field], cell),
      ),
      ...lockedOf(from, 'queue').map((place) => queue[place]),
    ],
    isMirrored: ({ field }) => field,
  },
};

describe.each(Object.entries(subjects))('%s', (name, { options, locks, read, isMirrored }) => {
  const kind = kinds[name];
  const names = kind.design.techniques.map((technique) => technique.name);

  test.each(seeds)('no search, fix or task changes a locked part (seed %s)', (seed) => {
    const random = seededRandom('locks', seed);
    const drawn = kind.generate({ ...options, seed });
    const cells = cellsIn(kind.design.frameOf(drawn)).map((cell) => `cell ${cell}`);
    const from = {
      ...drawn,
      locks: [...cells, ...locks(drawn)].filter(() => random.below(3) === 0),
    };
    const completed = kind.generate({ from, seed });
    expect(errorsOf(kind.analyse(completed))).toEqual([]);
    const like = searchLike(kind, { like: from, seed }, unattended).level;

    const loosened = {
      ...from,
      ...{
        tents: {
          colClues: from.colClues?.map((it, at) =>
            from.locks.includes(`column ${at}`) ? it : null,
          ),
        },
        stack: { hold: true },
      }[name],
    };
    const inputs = { 'auto-cut': { smallest: 1, largest: 6, seed }, scramble: { seed } };
    const patches = [from, loosened].flatMap((level) =>
      Object.keys(kind.tasks)
        .filter((task) => task in inputs || /^(make|hide|place)-/.test(task))
        .flatMap((task) => attempt(() => kind.tasks[task].run(level, inputs[task], unattended)))
        .flatMap((outcome) =>
          outcome instanceof InputError ? [] : { ...level, ...outcome.patch },
        ),
    );
    for (const level of [completed, like ?? from, ...patches])
      expect(read(level, from)).toEqual(read(from, from));
  });

  test.each(seeds)('a result meets its brief, or says what it misses (seed %s)', (seed) => {
    const random = seededRandom('brief', seed);
    const needs = random.pick(
      name === 'tents' ? names.slice(5, 16) : names.slice(0, name === 'stack' ? 3 : 5),
    );
    const symmetry = random.pick([undefined, undefined, 'mirror']);
    const brief = {
      ...options,
      needs: needs.toUpperCase(),
      atMost: needs,
      unique: true,
      symmetry,
      seed,
    };
    const { level, misses } = kind.design.search(brief);
    const analysis = kind.analyse(level);
    const { count, upToSymmetry = count, exact } = analysis.solutions;
    const isMet =
      kind.techniquesOf(analysis, level).at(-1) === needs &&
      exact &&
      upToSymmetry === 1 &&
      (!symmetry || isMirrored(level).every((row) => row === [...row].reverse().join('')));
    expect([errorsOf(analysis), misses.length === 0]).toEqual([[], isMet]);
    if (!symmetry) expect(misses).toEqual([]);
  });

  test('an unknown technique is refused with the known ones', () => {
    expect(() => kind.generate({ needs: 'Luck', seed: 'a' })).toThrow(names[1]);
  });
});

describe('Tents', () => {
  const { tents } = kinds;

  test('a heart is completed with exactly its trees', () => {
    const from = caseNamed('tents-heart');
    const level = tents.generate({ from, seed: 'a' });
    expect([level.grid, tents.analyse(level).verdict]).toEqual([from.grid, 'unique']);
  });

  test('the trees that conflict are named, and none of them can be spared', () => {
    const from = caseNamed('tents-heart-impossible');
    const { conflict, failure } = tents.design.search({ from, seed: 'a' });
    expect(failure).toMatch(/^No placing of tents keeps the trees at row/);
    const conflicts = (locks) =>
      !!tents.design.search({ from: { ...from, locks }, trees: 1, seed: 'a' }).conflict;
    expect(conflicts(conflict)).toBe(true);
    expect(conflict.filter((spared) => conflicts(conflict.filter((it) => it !== spared)))).toEqual(
      [],
    );
  });

  test('a technique first comes where it is asked for', () => {
    const level = tents.generate({
      size: { width: 9, height: 9 },
      needs: 'tree corner',
      where: 'top-left',
      seed: 'a',
    });
    const { cells } = tents.analyse(level).walk.find((step) => step.name === 'Tree Corner');
    expect(cells.some(([row, column]) => row < 3 && column < 3)).toBe(true);
  });

  test('a brief that cannot be met gives the nearest level', () => {
    const brief = { size: { width: 3, height: 3 }, needs: 'Band Counting', seed: 'a' };
    expect(tents.design.search(brief)).toMatchObject({
      level: { kind: 'tents' },
      misses: ['It does not need Band Counting.'],
    });
  });
});

describe('Fit', () => {
  const { fit } = kinds;
  const heart = caseNamed('fit-needs-no-turn');

  test('an outline is cut to one tiling with flipping allowed', () => {
    const level = fit.generate({ from: heart, unique: true, seed: 'a' });
    expect(level).toMatchObject({ outline: heart.outline, turning: 'flip' });
    expect(fit.analyse(level, { count: true }).solutions).toEqual({
      count: 2,
      exact: true,
      upToSymmetry: 1,
    });
  });

  test('piece sizes, a set of shapes and no twins are met', () => {
    const cells = { smallest: 5, largest: 5 };
    const five = fit.generate({
      size: { width: 5, height: 5 },
      cells,
      turning: 'flip',
      twins: 'none',
      seed: 'a',
    });
    expect(
      new Set(fit.puzzleOf(five).pieces.map(({ shape }) => `${cellsOf(shape).length} ${shape}`))
        .size,
    ).toBe(5);
    const shapesOf = (level) => fit.puzzleOf(level).pieces.map(({ shape }) => shape.join('/'));
    expect(shapesOf(heart)).toEqual(
      expect.arrayContaining(shapesOf(fit.generate({ from: heart, shapes: 'own', seed: 'a' }))),
    );
  });

  test('each fix of several tilings leaves as many as it says', () => {
    const offers = fit.tasks['make-unique'].run(heart, undefined, unattended);
    expect(offers[0].label).not.toMatch(/leaves/);
    for (const { label, patch } of offers) {
      const analysis = fit.analyse({ ...heart, ...patch }, { count: true });
      expect([errorsOf(analysis), analysis.solutions.upToSymmetry]).toEqual([
        [],
        Number(/leaves (\d+)/.exec(label)?.[1] ?? 1),
      ]);
    }
  });

  test('a given piece starts at its home, cannot be moved, and counts as part of the puzzle', () => {
    const pieces = heart.pieces.with(3, { ...heart.pieces[3], given: true });
    const level = { ...heart, pieces };
    let state = fit.start(level);
    expect(state.placed).toEqual([{ piece: 'D', at: [1, 3], turn: 0 }]);
    expect(fit.apply(level, state, { piece: 'D', at: null })).toBe(state);
    expect(fit.puzzleOf(level)).not.toEqual(fit.puzzleOf(heart));
    const analysis = fit.analyse(level);
    expect([analysis.walk.length, analysis.rating.length, analysis.metrics]).toEqual([
      8,
      8,
      fit.metricsByDefinition(level),
    ]);
    const all = fit.listSolutions(heart, 9999, { budget: Infinity });
    const keeping = all.filter((rows) => fit.checkSolution(level, rows).length === 0);
    expect(analysis.solutions.count).toBe(keeping.length);
    for (let hint; (hint = fit.hint(level, state));) state = fit.apply(level, state, hint.move);
    expect(fit.isSolved(level, state)).toBe(true);
  });

  test.each(seeds)(
    'by default no two pieces share an edge, and the board is centred (seed %s)',
    (seed) => {
      const level = fit.generate({ seed });
      const trays = {
        ...level,
        ...fit.tasks['lay-out'].run(level, { layout: 'trays', gap: 2 }, unattended).patch,
      };
      for (const [each, gap] of [
        [level, 1],
        [trays, 2],
      ]) {
        const seated = each.pieces.map(({ shape, seat }) => cellsOf(shape, seat));
        const gaps = seated.flatMap((one, index) =>
          seated
            .slice(0, index)
            .flat()
            .flatMap(([y, x]) =>
              one.map(([row, column]) => Math.abs(row - y) + Math.abs(column - x)),
            ),
        );
        expect(Math.min(...gaps)).toBeGreaterThan(gap + 0.5);
        const {
          opening: { span },
          findings,
        } = fit.analyse(each);
        expect(findings.filter(({ about }) => about === 'opening')).toEqual([]);
        expect(Math.abs(span.top + span.height / 2 - 4)).toBeLessThan(0.3);
        expect(Math.abs(span.left + span.width / 2 - 4)).toBeLessThan(0.3);
      }
      expect(trays.pieces.filter(({ seat: [row] }) => row >= 0 && row < 8)).toEqual([]);
    },
  );

  test.each([1, 3, 4, 6])(
    'the whole level after turn %i is the same puzzle, with a sound opening',
    (turn) => {
      const turned = fit.tasks.turn.run(heart, { turn }, unattended).patch;
      expect([fit.canonicalOf(turned), errorsOf(fit.analyse(turned))]).toEqual([
        fit.canonicalOf(heart),
        [],
      ]);
    },
  );
});
