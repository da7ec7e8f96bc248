import { describe, expect, expectTypeOf, it } from 'vitest';
import * as engine from './index.ts';
import type { Kind, Level } from './index.ts';

const { InputError, kinds } = engine;

const cases: { kind: Kind; level: Level; field: string }[] = [
  {
    kind: kinds.tents,
    level: { kind: 'tents', grid: ['RXX', 'XXX', 'XXR'], rowClues: [1, 0, 1], colClues: [0, 2, 0] },
    field: 'grid',
  },
  {
    kind: kinds.fit,
    level: {
      kind: 'fit',
      rows: 2,
      cols: 3,
      pieces: [
        { id: 'A', shape: ['###', '#..'] },
        { id: 'B', shape: ['##'] },
      ],
    },
    field: 'pieces',
  },
  {
    kind: kinds.stack,
    level: {
      kind: 'stack',
      field: ['__XXXXXXXX', '__XXXXXXXX'],
      queue: 'TO',
      hold: true,
      goal: { type: 'clear' },
    },
    field: 'queue',
  },
  { kind: kinds.akari, level: { kind: 'akari', grid: ['.2', '#.'] }, field: 'grid' },
  {
    kind: kinds.starbattle,
    level: { kind: 'starbattle', stars: 1, regions: ['AABB', 'CABB', 'CCDB', 'CDDD'] },
    field: 'regions',
  },
  {
    kind: kinds.nonogram,
    level: { kind: 'nonogram', rowClues: [[2], [1]], colClues: [[2], [1]] },
    field: 'rowClues',
  },
];

it('exports only what is meant to be kept', () => {
  expect(Object.keys(engine).sort()).toEqual(['Cancelled', 'InputError', 'kinds']);
  expect(Object.keys(kinds)).toEqual(cases.map(({ kind }) => kind.name));
});

it('gives each kind its own types, and every kind the same request', () => {
  expectTypeOf(kinds.tents).toEqualTypeOf<
    Kind<engine.TentsLevel, engine.TentsState, engine.TentsMove, engine.TentsAnalysis>
  >();
  expectTypeOf(kinds.fit).toEqualTypeOf<
    Kind<engine.FitLevel, engine.FitState, engine.FitMove, engine.FitAnalysis>
  >();
  expectTypeOf(kinds.stack).toEqualTypeOf<
    Kind<engine.StackLevel, engine.StackState, engine.StackMove, engine.StackAnalysis>
  >();
  expectTypeOf<engine.GenerateRequest>().toExtend<{
    seed: string;
    tier?: engine.Tier;
    size?: { width: number; height: number };
    pieces?: number;
  }>();
});

it.each([
  [
    kinds.fit,
    { pieces: 5 },
    'The Fit generator takes no number of pieces, only a width, a height and a tier.',
  ],
  [
    kinds.stack,
    { size: { width: 5, height: 5 } },
    'The Stack generator takes no size, only a number of pieces, a goal, a set of rules and a tier.',
  ],
  [
    kinds.tents,
    { size: { width: 5 } as never },
    'The height of a generated Tents level is from 1 to 100, so it cannot be undefined.',
  ],
])('refuses request %# and says why', (kind, options, message) => {
  expect(() => kind.generate({ ...options, seed: 'a' })).toThrow(new InputError(message));
});

describe.each(cases)('kinds.$kind.name', ({ kind, level, field }) => {
  it('has no internal member', () => {
    expect(Object.keys(kind).sort().join(' ')).toBe(
      'analyse apply generate hint isSolved label name start',
    );
  });

  it('is solved by its hints, from a plain level and states that pass through JSON', () => {
    const before = structuredClone(level);
    let state = kind.start(level);
    expect(kind.isSolved(level, state)).toBe(false);
    for (let moves = 0; moves < 20 && !kind.isSolved(level, state); moves++) {
      const next = kind.apply(level, state, kind.hint(level, state)?.move);
      state = JSON.parse(JSON.stringify(next));
    }
    expect(kind.isSolved(level, state)).toBe(true);
    expect(kind.hint(level, state)).toBeNull();
    expect(level).toEqual(before);
  });

  it('analyses a plain level, and one that it generated', () => {
    expect(kind.analyse(level).verdict).toBe('unique');
    expect(kind.analyse(kind.generate({ tier: 'easy', seed: '1' })).rating?.tier).toBe('easy');
  });

  it('names the field at fault in a malformed level', () => {
    const broken = { ...level, [field]: undefined };
    const state = kind.start(level);
    const move = kind.hint(level, state)?.move;
    for (const call of [
      () => kind.analyse(broken),
      () => kind.start(broken),
      () => kind.hint(broken, state),
      () => kind.apply(broken, state, move),
      () => kind.isSolved(broken, state),
    ]) {
      expect(call).toThrow(InputError);
      expect(call).toThrow(`in "${field}"`);
    }
  });

  it('refuses a malformed move', () => {
    expect(() => kind.apply(level, kind.start(level), {})).toThrow(
      `Not a valid ${kind.label} move`,
    );
  });
});
