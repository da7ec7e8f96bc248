import { expect, test } from 'vitest';
import { matrixHeight } from '../../kinds/stack/pieces.ts';
import type { Cell } from '../../kit/cell.ts';
import { notePlace } from './note-place.ts';

const tents = { kind: 'tents', grid: ['XRX', 'XXX'] };
const fit = { kind: 'fit', rows: 2, cols: 3 };
const stack = { kind: 'stack' };

test.each<[{ kind: string }, Cell, string]>([
  [tents, [1, 2], 'row 2, column 3'],
  [tents, [1, 3], 'beside the board'],
  [fit, [1, 2], 'row 2, column 3'],
  [fit, [0, -2], 'beside the board'],
  [stack, [matrixHeight - 1, 0], 'row 1, column 1'],
  [stack, [matrixHeight - 1, 11], 'beside the board'],
])('on %j, %j is %s', (level, cell, place) => {
  expect(notePlace(level, cell)).toBe(place);
});
