import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fit } from '../../kinds/fit/index.ts';
import type { FitLevel } from '../../kinds/fit/level.ts';
import { emptyOutline } from '../../kinds/fit/moves.ts';
import { restored, seededLevel } from '../../kinds/fit/test-support/levels.ts';
import { registry } from '../../kinds/index.ts';
import {
  carriedOver,
  historyOf,
  isResumableOn,
  standingMoves,
  undoing,
  type Run,
  type RunEvent,
} from './run.ts';
import { summaryOf } from './summary.ts';

const moveEvent = (move: unknown): RunEvent => ({ type: 'move', at: 0, move, cells: [] });

test('undo takes back moves and rewinds alike, in events that any reader replays', () => {
  const steps = fc.array(fc.oneof(fc.constantFrom('move', 'undo'), fc.nat(3)), {
    maxLength: 60,
    size: 'max',
  });
  const property = fc.property(steps, (actions) => {
    const boards: number[][] = [[]];
    const events: RunEvent[] = [];
    for (const [index, action] of actions.entries()) {
      const board = boards.at(-1)!;
      if (action === 'undo') {
        if (boards.length > 1) boards.pop();
        events.push(...undoing(historyOf(JSON.parse(JSON.stringify(events))), 0));
      } else if (action === 'move') {
        boards.push([...board, index]);
        events.push(moveEvent(index));
      } else if (action < board.length) {
        boards.push(board.slice(0, action));
        events.push({ type: 'back', at: 0, to: action, isRewind: true });
      }
      const unmarked = events.map((each) => ({ ...each, isRewind: false, isRestored: false }));
      for (const read of [events, unmarked]) {
        expect(standingMoves(read).map(({ move }) => move)).toEqual(boards.at(-1));
      }
    }
    const made = actions.filter((action) => action === 'move');
    expect(summaryOf(registry, { events } as Run).moves).toBe(made.length);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a restart that was stored with no mark can be undone too', () => {
  const moves = [moveEvent(1), moveEvent(2)];
  expect(historyOf([...moves, { type: 'back', at: 0, to: 0 }]).rewound).toEqual(moves);
});

test('a Fit run is carried over to other ids, order, seats and stored turns', () => {
  const boardsOf = ({ level, events }: Run) => {
    let state = fit.start(level as FitLevel);
    return standingMoves(events).map(({ move }) => {
      state = fit.apply(level as FitLevel, state, fit.moveSchema.parse(move));
      return emptyOutline(level as FitLevel, state);
    });
  };
  for (let seed = 0; seed < 30; seed++) {
    const level = { ...seededLevel(seed), id: 'a' };
    const moves = level.pieces.map(({ id, home }) => ({ piece: id, at: home }));
    const events = [{ piece: 'none', at: [0, 0] }, ...moves, { ...moves[0], at: null }];
    const run = { level, events: events.map(moveEvent) } as Run;
    const loose = { ...level, pieces: level.pieces.map(({ id, shape }) => ({ id, shape })) };
    const now = { ...fit.complete(restored(loose, seed)), id: 'a' };
    expect(isResumableOn(registry, run, now)).toBe(true);
    expect(boardsOf(carriedOver(registry, run, now)), `seed ${seed}`).toEqual(boardsOf(run));
    expect(isResumableOn(registry, run, { ...now, pieces: now.pieces.slice(1) })).toBe(false);
    expect(isResumableOn(registry, { ...run, events: [moveEvent('V')] }, now)).toBe(false);
  }
});
