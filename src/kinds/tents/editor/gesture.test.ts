import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { registry } from '../../index.ts';
import { tents } from '../index.ts';
import { resized, turned, withAllCluesShown, withClue, withFollowingClues } from './board-edits.ts';
import { editableDrawingOf, redrawn } from './drawing.ts';
import { continued, editOf, gestureAt } from './gesture.ts';

const draw = (rows) =>
  redrawn(resized(tents.blank(), rows.split('/')[0].length, rows.split('/').length), (drawing) => {
    drawing.cells = rows.split('/').map((row) => [...row]);
  });
const drawn = (level) =>
  editableDrawingOf(level)
    .cells.map((row) => row.join(''))
    .join('/');
const stroke = (level, tool, start, ...rest) =>
  editOf(level, rest.reduce(continued, gestureAt(tool, start)), null).level;

describe('a gesture', () => {
  it.each([
    ['places a tree', 'XXX', 'tree', [[0, 1]], 'XRX'],
    ['removes a clicked tree with its tent', 'RtX', 'tree', [[0, 0]], 'XXX'],
    ['leaves a tent that another tree needs', 'RtR', 'tree', [[0, 2]], 'RtX'],
    [
      'keeps a tent that is still beside the tree',
      'RtXX',
      'tree',
      [
        [0, 0],
        [0, 2],
      ],
      'XtRX',
    ],
    [
      'pitches the tent again',
      'RtX/XXX/XXX',
      'tree',
      [
        [0, 0],
        [2, 1],
      ],
      'XXX/XXX/XRt',
    ],
    [
      'does not drop on another tree',
      'RXR',
      'tree',
      [
        [0, 0],
        [0, 2],
      ],
      'RXR',
    ],
    [
      'removes what is dragged off',
      'RtX',
      'tent',
      [
        [0, 1],
        [-2, 1],
      ],
      'RXX',
    ],
    ['pitches a pair away from other tents', 'XXXXt', 'pair', [[0, 2]], 'XtRXt'],
    [
      'erases cells that a fast sweep jumps over',
      'RtRtR',
      'erase',
      [
        [0, 0],
        [0, 3],
      ],
      'XXXXR',
    ],
    [
      'gives tents and grass',
      'XRtX',
      'give',
      [
        [0, 0],
        [0, 2],
      ],
      'GRTX',
    ],
    [
      'takes givens back',
      'GRTX',
      'give',
      [
        [0, 0],
        [0, 3],
      ],
      'XRtX',
    ],
  ])('%s', (_, before, tool, cells, after) => {
    expect(drawn(stroke(draw(before), tool, ...cells))).toBe(after);
  });

  it('keeps the value of a hidden clue, through a turn', () => {
    const typed = withClue(draw('RXX/XXX'), 'column', 2, 7);
    const hidden = turned(stroke(typed, 'clue', [2, 2]), 'clockwise');
    expect(hidden.rowClues).toEqual([0, 0, null]);
    expect(withAllCluesShown(hidden, null).rowClues).toEqual([0, 0, 7]);
  });

  it('keeps a typed puzzle whole when its clues start to follow', () => {
    const level = { kind: 'tents', grid: ['XRX'], rowClues: [1], colClues: [1, null, 0], own: 5 };
    expect(withFollowingClues(level, ['TRG'])).toMatchObject({
      ...level,
      editor: { cluesFollow: true, tents: [[0, 0]] },
    });
  });

  it('always leaves a valid level, which four turns bring back', () => {
    const cell = fc.tuple(fc.integer({ min: -1, max: 5 }), fc.integer({ min: -1, max: 5 }));
    const tool = fc.constantFrom('tree', 'tent', 'pair', 'clue', 'give', 'erase');
    const strokes = fc.array(fc.tuple(tool, cell, cell), { maxLength: 25 });
    fc.assert(
      fc.property(strokes, (made) => {
        const level = made.reduce((now, each) => stroke(now, ...each), draw('XXXX/XXXX/XXXX'));
        expect(() => registry.parseLevel(level)).not.toThrow();
        const round = [1, 2, 3, 4].reduce((now) => turned(now, 'clockwise'), level);
        expect(round).toEqual(level);
      }),
      { seed: 1 },
    );
  });
});
