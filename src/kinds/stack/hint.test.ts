import { expect, test } from 'vitest';
import { seededRandom } from '../../kit/random.ts';
import { stack } from './index.ts';

test('hints finish a level from wherever the piece has been moved', () => {
  const random = seededRandom('hints');
  let fromMoved = 0;
  for (let seed = 0; seed < 30; seed++) {
    const level = stack.generate({ pieces: 1 + (seed % 5), seed: String(seed) });
    let state = stack.start(level);
    for (let turn = 0; turn < level.queue.length; turn++) {
      const keys = Array.from({ length: random.below(30) }, () => random.pick([...'<>()vvvvvvvh']));
      const moved = stack.apply(level, state, { keys: keys.join('') });
      const from = stack.hint(level, moved) ? moved : state;
      if (from === moved) fromMoved++;
      state = stack.apply(level, from, stack.hint(level, from)!.move);
      expect(state.placed).toBe(turn + 1);
    }
    expect(stack.isSolved(level, state)).toBe(true);
    expect(stack.hint(level, state)).toBeNull();
  }
  expect(fromMoved).toBeGreaterThan(45);
});

test('a piece that has fallen past its place is lost, unless another can take over', () => {
  const field = ['_X________', '_X________', '_X________', '_XXXXXXXXX'];
  const level = {
    ...stack.blank(),
    field,
    queue: 'II',
    goal: { type: 'lines', lines: 1 } as const,
  };
  const fall = { keys: `)${'v'.repeat(20)}` };
  expect(stack.hint(level, stack.apply(level, stack.start(level), fall))).not.toBeNull();
  const wall = Array<string>(8).fill('_X________');
  const deep = { ...level, field: [...wall, ...field] };
  const hint = stack.hint(deep, stack.apply(deep, stack.start(deep), fall));
  expect(hint).not.toBeNull();
  const single = { ...deep, queue: 'I' };
  expect(stack.hint(single, stack.start(single))).not.toBeNull();
  expect(stack.hint(single, stack.apply(single, stack.start(single), fall))).toBeNull();
});
