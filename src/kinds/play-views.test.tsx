import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import type { Level } from '../kit/level.ts';
import { restored, seededLevel } from './fit/test-support/levels.ts';
import { registry } from './index.ts';
import { playViewNamed } from './play-views.ts';

/** All that a player sees and is told on the way to a solve by hints. */
function shown(level: Level) {
  const kind = registry.kindNamed(level.kind);
  const seen: unknown[] = [kind.pictureOf(level)];
  for (let state = kind.start(level); ;) {
    const hint = kind.hint(level, state);
    const props = { level, state, faults: [], advised: hint?.move, onMove() {} };
    seen.push(renderToStaticMarkup(createElement(playViewNamed(level.kind).Board, props)));
    if (!hint) return seen;
    seen.push({ ...hint, move: null });
    state = kind.apply(level, state, hint.move);
  }
}

test('a Fit board is the same however its pieces are stored', () => {
  for (let seed = 0; seed < 24; seed++) {
    const level = seededLevel(seed);
    for (const piece of seed % 3 === 0 ? level.pieces : []) delete piece.seat;
    expect(shown(restored(level, seed)), `seed ${seed}`).toEqual(shown(level));
  }
});

test('the tents that a designer planned show nowhere, nor steer the hints', () => {
  const level = { kind: 'tents', grid: ['XRX'], rowClues: [1], colClues: [null, 0, null] };
  const planning = (column: number) => ({
    ...level,
    editor: { cluesFollow: true, tents: [[0, column]], colClues: [1, 0, 0] },
  });
  for (const column of [0, 2]) expect(shown(planning(column))).toEqual(shown(level));
});

test('a generated Stack field has no colours to trace its pieces by', () => {
  for (const seed of 'abc') {
    const { field } = registry.kindNamed('stack').generate({ pieces: 3, seed });
    expect(field.join('')).toMatch(/^[X_]+$/);
  }
});
