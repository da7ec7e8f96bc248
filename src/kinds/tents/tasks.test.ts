import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { errorsOf, type Patch } from '../../kit/analysis.ts';
import type { Cell } from '../../kit/cell.ts';
import { unattended } from '../../kit/control.ts';
import { Cancelled, InputError } from '../../kit/errors.ts';
import { tents } from './index.ts';
import { tentsSchema, type TentsLevel } from './level.ts';
import { bruteForce, levelOf, plantedLevel, roughLevel } from './test-support/levels.ts';

const { tasks } = tents;

const offers = (name: 'make-unique' | 'make-solvable', level: TentsLevel) =>
  tasks[name].run(level, undefined, unattended);
const reworks = ['make-harder', 'make-easier', 'hide-needless-clues'] as const;
const rework = (name: (typeof reworks)[number], level: TentsLevel) =>
  tasks[name].run(level, undefined, unattended);

const tentsOf = (rows: string[]) =>
  rows.flatMap((row, y) => [...row].flatMap((mark, x): Cell[] => (mark === 'T' ? [[y, x]] : [])));
const generated = (seed: number) =>
  tents.generate({ size: { width: 7, height: 7 }, seed: `repair ${seed}` });

/** The level as the editor holds it when its clues follow the tents of `plan`. */
function following(level: TentsLevel, plan: string[]): TentsLevel {
  const planned = tentsOf(plan).filter(([y, x]) => level.grid[y][x] === 'X');
  const all = [...planned, ...tentsOf(level.grid)];
  const [rowClues, colClues] = [level.rowClues, level.colClues].map((clues, axis) =>
    clues.map((clue, at) => (clue === null ? null : all.filter((c) => c[axis] === at).length)),
  );
  const editor = { cluesFollow: true, tents: planned, zoom: 3 };
  return { ...level, rowClues, colClues, editor };
}

/** Applies a patch, and checks that what the editor remembers is still true. */
function patched(level: TentsLevel, patch: Patch) {
  const next = tentsSchema.parse({ ...level, ...patch });
  const { editor, grid } = next;
  expect(editor?.zoom).toBe(level.editor?.zoom);
  expect(editor?.cluesFollow ?? false).toBe(level.editor?.cluesFollow ?? false);
  for (const [y, x] of editor?.tents ?? []) expect(grid[y][x]).toBe('X');
  const all = [...(editor?.tents ?? []), ...tentsOf(grid)];
  (['rowClues', 'colClues'] as const).forEach((field, axis) =>
    next[field].forEach((clue, at) => {
      const value = clue ?? editor?.[field]?.[at];
      if (editor?.cluesFollow) expect(value).toBe(all.filter((c) => c[axis] === at).length);
      else if (level[field][at] !== null) expect(value).toBeTypeOf('number');
    }),
  );
  return next;
}

test('every offer leaves one solution, which is the planned one', () => {
  const verbs = new Set<string>();
  for (let seed = 0; seed < 250; seed++) {
    const rough = roughLevel(seed);
    const plan = bruteForce(rough).slice(1).at(-1);
    if (!plan) continue;
    const level = seed % 2 ? following(rough, plan) : rough;
    const found = offers('make-unique', level);
    expect(found.length).toBeGreaterThan(0);
    for (const { label, patch, rating } of found) {
      const next = patched(level, patch);
      const solutions = bruteForce(next);
      expect(solutions).toHaveLength(1);
      if (seed % 2) expect(tentsOf(solutions[0])).toEqual(tentsOf(plan));
      expect(tents.analyse(next).rating).toEqual(rating);
      verbs.add(label.split(' ')[0]);
    }
  }
  expect([...verbs].sort()).toEqual(['Give', 'Move', 'Show']);
});

test('every fix of a level with no solution keeps the editor true, and every offer solves it', () => {
  let [fixed, offered] = [0, 0];
  for (let seed = 0; seed < 200; seed++) {
    const rough = roughLevel(seed);
    const plan = rough.grid.map((row) => row.replace('RX', 'RT'));
    const level = seed % 2 ? following(rough, plan) : rough;
    const { verdict, findings } = tents.analyse(level);
    if (verdict !== 'none') continue;
    for (const fix of findings.flatMap(({ fixes }) => fixes)) {
      if ('patch' in fix) fixed += Number(Boolean(patched(level, fix.patch)));
    }
    for (const { label, patch } of offers('make-solvable', level)) {
      const count = Math.min(bruteForce(patched(level, patch)).length, 2);
      expect(count).toBe(label.endsWith('(several solutions)') ? 2 : 1);
      offered++;
    }
  }
  expect(Math.min(fixed, offered)).toBeGreaterThan(20);
});

test('a hidden clue keeps its value', () => {
  const level = levelOf('XX/RR/XX', '2xx');
  const [fix] = tents.analyse(level).findings[0].fixes;
  expect(fix).toMatchObject({ patch: { editor: { rowClues: [2, null, null] } } });
});

test.each([
  ['make-harder', 1],
  ['make-easier', -1],
] as const)('%s moves the rating its way', (name, sign) => {
  for (let seed = 0; seed < 4; seed++) {
    const plain = tents.generate({
      size: { width: 8, height: 8 },
      tier: 'steady',
      seed: `${seed}`,
    });
    const before = tents.analyse(plain);
    const level = seed % 2 ? following(plain, before.solution!) : plain;
    const { patch, note } = rework(name, level);
    const { findings, rating } = tents.analyse(patched(level, patch));
    expect(findings).toEqual([]);
    expect(Math.sign(rating!.overall - before.rating!.overall)).toBe(sign);
    expect(note).toContain(`${before.rating!.overall.toFixed(1)} to ${rating!.overall.toFixed(1)}`);
    expect(rework(name, level).patch).toEqual(patch);
  }
});

test.each([0, 1, 2])('after hiding needless clues, each one left is needed (%i)', (seed) => {
  const level = generated(seed);
  const next = patched(level, rework('hide-needless-clues', level).patch);
  expect(tents.analyse(next).findings).toEqual([]);
  for (const field of ['rowClues', 'colClues'] as const) {
    expect(next[field].map((clue, at) => clue ?? next.editor?.[field]?.[at])).toEqual(level[field]);
    for (const [at, clue] of next[field].entries()) {
      const without = { ...next, [field]: next[field].with(at, null) };
      expect(tents.analyse(without).findings.length > 0).toBe(clue !== null);
    }
  }
  expect(() => rework('hide-needless-clues', next)).toThrow(InputError);
});

test('a crowded board with many solutions is mended by a combination', () => {
  const level = { ...plantedLevel(10, 10, 16, 1), colClues: Array<null>(10).fill(null) };
  const found = offers('make-unique', level);
  expect(found.some(({ label }) => /\d+ (clue|cell|tent|tree)s/.test(label))).toBe(true);
  for (const { patch } of found) expect(errorsOf(tents.analyse(patched(level, patch)))).toEqual([]);
});

test.each(reworks)('%s says why it cannot, and can be cancelled after it reports', (name) => {
  expect(() => rework(name, levelOf('XRX'))).toThrow(/exactly one solution/);
  expect(() => rework(name, tents.blank())).toThrow(/nothing to solve/);
  let isCancelled = false;
  const control = {
    report: () => void (isCancelled = true),
    checkpoint() {
      if (isCancelled) throw new Cancelled();
    },
  };
  expect(() => tasks[name].run(generated(0), undefined, control)).toThrow(Cancelled);
});

test('trees that wait for their tents are not blamed, and the fix keeps them all', () => {
  const heart = JSON.parse(
    readFileSync(new URL('../../../fixtures/cases/tents-heart.json', import.meta.url), 'utf8'),
  );
  const { findings } = tents.analyse(heart);
  expect(findings).toMatchObject([
    { title: 'Tents are still to be placed', fixes: [{ task: 'place-tents' }] },
  ]);
  const placed = { ...heart, ...tasks['place-tents'].run(heart, null, unattended).patch };
  expect([placed.grid, tents.analyse(placed).verdict]).toEqual([heart.grid, 'unique']);
});
