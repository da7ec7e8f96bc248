import { describe, expect, test } from 'vitest';
import { editorViewNamed } from '../../kinds/editor-views.ts';
import { registry } from '../../kinds/index.ts';
import {
  copied,
  dropped,
  lifted,
  movedTo,
  pasted,
  turnedRegion,
  withImages,
  withLines,
} from '../../kit/ui/editor/regions.ts';

const drawn = (level) =>
  editorViewNamed(level.kind)
    .canvas.tilesOf(level)
    .map((row) => row.join(''))
    .join('/')
    .replaceAll('=', '');
const { tents, fit, stack } = Object.fromEntries(
  ['tents', 'fit', 'stack'].map((name) => [name, editorViewNamed(name).canvas]),
);

describe.each(['tents', 'fit', 'stack'])('%s', (name) => {
  const { canvas } = editorViewNamed(name);
  const kind = registry.kindNamed(name);
  const level = kind.generate({ seed: 'regions' });
  const frame = kind.design.frameOf(level);
  const same = (other) =>
    expect(kind.puzzleOf(registry.parseLevel(other))).toEqual(kind.puzzleOf(level));

  test('a region that is mirrored twice, or pasted over itself, leaves the puzzle', () => {
    const mirror = (from) => dropped(canvas, turnedRegion(canvas, lifted(canvas, from, frame), 4));
    same(mirror(mirror(level)));
    same(dropped(canvas, pasted(canvas, level, copied(canvas, level, frame), [frame.top, 0])));
  });

  test('a row that is inserted and deleted leaves the puzzle, and takes the locks along', () => {
    const locked = {
      ...level,
      locks: [`cell ${frame.top},0`, `cell ${frame.top + frame.height - 1},0`].sort(),
    };
    const index = frame.top + (name === 'stack' ? 1 : 0);
    const taller = withLines(canvas, locked, 'row', { index, added: 1 });
    expect(taller.locks).not.toEqual(locked.locks);
    const back = withLines(canvas, taller, 'row', { index: frame.top, removed: 1 });
    same(back);
    expect(back.locks).toEqual(locked.locks);
  });
});

const strip = {
  kind: 'tents',
  grid: ['RXXXX'],
  rowClues: [1],
  colClues: [0, 1, 0, 0, 0],
  editor: { cluesFollow: true, tents: [[0, 1]] },
};

test('a carried region takes its locks, and harms nothing that it passes over', () => {
  const level = { ...strip, grid: ['RXXRX'], locks: ['cell 0,0', 'column 4'] };
  const floating = lifted(tents, level, { top: 0, left: 0, width: 1, height: 1 });
  const moved = dropped(tents, movedTo(tents, movedTo(tents, floating, [0, 3]), [5, 9]));
  expect([drawn(moved), moved.locks]).toEqual(['XtXRR', ['cell 0,4', 'column 4']]);
});

test('what does not fit is refused', () => {
  expect(() =>
    turnedRegion(tents, lifted(tents, strip, { top: 0, left: 0, width: 2, height: 1 }), 1),
  ).toThrow('1×2 does not fit');
  expect(() => withLines(tents, strip, 'row', { index: 0, removed: 1 })).toThrow(
    'from 1 to 100 rows',
  );
  const full = { ...registry.kindNamed('stack').blank(), field: ['_XXXXXXXXX'] };
  expect(() => withLines(stack, full, 'column', { index: 2, added: 1 })).toThrow('off the board');
});

test('a pair is mirrored, but a tree on the axis keeps its one tent', () => {
  const empty = { ...strip, grid: ['XXXXX'], editor: { cluesFollow: true, tents: [] } };
  expect(drawn(withImages(tents, empty, strip, [4]))).toBe('RtXtR');
  expect(drawn(withImages(tents, empty, { ...strip, grid: ['XXRXX'] }, [4]))).toBe('XtRXX');
});

test('the image of a Fit piece is a piece of its own, and grows with it', () => {
  const empty = { kind: 'fit', rows: 2, cols: 4, pieces: [] };
  const piece = (...shape) => ({ id: 'A', shape, home: [0, 0] });
  const two = withImages(fit, empty, { ...empty, pieces: [piece('#')] }, [4]);
  expect(drawn(two)).toBe('A##B/####');
  const grown = { ...two, pieces: two.pieces.with(0, piece('#', '#')) };
  expect(drawn(withImages(fit, two, grown, [4]))).toBe('A##B/A##B');
});
