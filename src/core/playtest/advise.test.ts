import { expect, test } from 'vitest';
import { fit } from '../../kinds/fit/index.ts';
import { cutOf } from '../../kinds/fit/test-support/levels.ts';
import type { FitMove, FitState } from '../../kinds/fit/types.ts';
import { registry } from '../../kinds/index.ts';
import { stack } from '../../kinds/stack/index.ts';
import type { StackState } from '../../kinds/stack/types.ts';
import { tents } from '../../kinds/tents/index.ts';
import { bruteForce, levelOf, roughLevel } from '../../kinds/tents/test-support/levels.ts';
import type { TentsMove, TentsState } from '../../kinds/tents/types.ts';
import type { Level } from '../../kit/level.ts';
import { seededRandom } from '../../kit/random.ts';
import { advise } from './advise.ts';

function after<State>(level: Level, moves: unknown[]) {
  const kind = registry.kindNamed(level.kind);
  return moves.reduce((state, move) => kind.apply(level, state, move), kind.start(level)) as State;
}

function expectSolve(level: Level, played: unknown[]) {
  const moves = [...played];
  for (let turn = 0; turn < 300; turn++) {
    const advice = advise(registry, level, moves);
    if (advice.is === 'none') break;
    if (advice.is === 'lost' && advice.mending) moves.push(...advice.mending);
    else if (advice.is === 'lost') moves.length = advice.moveIndex;
    else {
      expect(advice.look.cells.length).toBeGreaterThan(0);
      moves.push(advice.answer.move);
    }
  }
  expect(registry.kindNamed(level.kind).isSolved(level, after(level, moves))).toBe(true);
}

/** Checks the advice against a slow and plain test of whether a position can be solved. */
function expectSound<State>(level: Level, moves: unknown[], isOpen: (state: State) => boolean) {
  let open = moves.length;
  while (!isOpen(after(level, moves.slice(0, open)))) open--;
  const advice = advise(registry, level, moves);
  expect(advice.is === 'lost' ? advice.moveIndex : moves.length).toBe(open);
  expectSolve(level, moves);
  return advice.is;
}

const sides = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

test('Tents advice agrees with brute force, links included, and ends in a solve', () => {
  const seen = new Set<string>();
  for (let seed = 0; seed < 150; seed++) {
    const level = roughLevel(seed);
    const solutions = bruteForce(level);
    if (solutions.length === 0) {
      expect(advise(registry, level, [])).toEqual({
        is: 'none',
        text: 'This level has no solution.',
      });
      continue;
    }
    const random = seededRandom('tents advice', seed);
    const trees = level.grid.flatMap((row, y) =>
      [...row].flatMap((mark, x): [number, number][] => (mark === 'R' ? [[y, x]] : [])),
    );
    if (trees.length === 0) continue;
    const moves = Array.from({ length: random.below(8) }, (): TentsMove => {
      const [tree, [down, right]] = [random.pick(trees), random.pick(sides)];
      const cell: [number, number] = [tree[0] + down, tree[1] + right];
      const to = random.pick(['T', 'T', 'G', 'X'] as const);
      return {
        marks: [{ cell, to }],
        links: to === 'T' && random.below(2) ? [{ tree, tent: cell }] : [],
      };
    });
    const isOpen = (state: TentsState) => {
      const pairs = (rows: string[], index: number, used: string[]): boolean => {
        if (index === trees.length) return true;
        const [y, x] = trees[index];
        const link = state.links.find(({ tree }) => tree.join() === trees[index].join());
        return (link ? [link.tent] : sides.map(([down, right]) => [y + down, x + right])).some(
          (cell) =>
            rows[cell[0]]?.[cell[1]] === 'T' &&
            !used.includes(cell.join()) &&
            pairs(rows, index + 1, [...used, cell.join()]),
        );
      };
      const keepsMarks = (rows: string[]) =>
        new RegExp(state.grid.join().replaceAll('X', '.')).test(rows.join());
      return (
        tents.isSolved(level, state) ||
        solutions.some((rows) => keepsMarks(rows) && pairs(rows, 0, []))
      );
    };
    seen.add(expectSound(level, moves, isOpen));
  }
  expect([...seen]).toEqual(expect.arrayContaining(['lost', 'move']));
});

test('Fit advice agrees with brute force and ends in a solve', () => {
  const level = cutOf(['AAAB', 'CDDB', 'CCEE']);
  const places = Array.from({ length: 12 }, (_, at): FitMove['at'] => [at >> 2, at % 4]);
  const isOpen = (state: FitState): boolean => {
    const free = level.pieces.find(({ id }) => state.placed.every(({ piece }) => piece !== id));
    if (!free) return true;
    return places.some((at) => {
      const next = fit.apply(level, state, { piece: free.id, at });
      return next !== state && isOpen(next);
    });
  };
  const random = seededRandom('fit advice');
  const seen = new Set<string>();
  for (let round = 0; round < 60; round++) {
    const moves = Array.from({ length: random.below(10) }, () => ({
      piece: random.pick([...'ABCDE']),
      at: random.below(4) ? random.pick(places) : null,
    }));
    seen.add(expectSound(level, moves, isOpen));
  }
  expect([...seen].sort()).toEqual(['lost', 'move']);
});

test('Stack advice agrees with brute force on the last piece, and always ends in a solve', () => {
  const random = seededRandom('stack advice');
  const seen = new Set<string>();
  for (let seed = 0; seed < 24; seed++) {
    const level = stack.generate({ pieces: 1 + (seed % 3), seed: String(seed) });
    const moves = Array.from({ length: random.below(8) }, () => ({
      keys: random.pick(['<', '>>', '(', ')', 'v'.repeat(20), 'h', 'V']),
    }));
    const isOpen = (from: StackState) => {
      const reached = new Map([['', from]]);
      for (const state of reached.values()) {
        if (stack.isSolved(level, stack.apply(level, state, { keys: 'V' }))) return true;
        for (const keys of '<>()v') {
          const next = stack.apply(level, state, { keys });
          reached.set(JSON.stringify(next.active), next);
        }
      }
      return false;
    };
    if (level.queue.length === 1) seen.add(expectSound(level, moves, isOpen));
    else expectSolve(level, moves);
  }
  expect(seen).toContain('lost');
});

test('hints finish a large Fit board after a piece has strayed', () => {
  const level = fit.generate({ size: { width: 13, height: 13 }, seed: 'large' });
  expectSolve(level, [{ piece: level.pieces[0].id, at: [5, 5] }]);
});

test('a mistake that was taken back is not blamed', () => {
  const mark = (to: string) => ({ marks: [{ cell: [0, 1], to }], links: [] });
  const advice = advise(registry, levelOf('RXX'), [mark('G'), mark('X'), mark('G')]);
  expect(advice).toMatchObject({ is: 'lost', moveIndex: 2, cells: [[0, 1]] });
});

test('a dead end marks what is wrong now, and takes back nothing else', () => {
  const level = cutOf(['AAAB', 'CDDB', 'CCEE']);
  const put = (piece: string, ...at: number[]) => ({ piece, at: at.length > 0 ? at : null });
  const moves = [put('B', 0, 1), put('E', 1, 2), put('B'), put('A', 0, 0)];
  expect(advise(registry, level, moves)).toMatchObject({
    is: 'lost',
    cells: [
      [1, 2],
      [1, 3],
    ],
    mending: [put('E')],
  });
});

test('a Tents hint shows one use of its rule', () => {
  expect(advise(registry, levelOf('RXGRXGRX'), [])).toMatchObject({
    reason: { name: 'Last Camping Spot' },
    answer: { text: 'Put a tent at row 1, column 2.' },
  });
});

test('a move of the wrong shape is refused by name', () => {
  expect(() => advise(registry, levelOf('RX'), [{ keys: 'V' }])).toThrow(/Not valid moves.*marks/);
});
