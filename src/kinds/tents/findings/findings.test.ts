import { expect, test } from 'vitest';
import type { Cell } from '../../../kit/cell.ts';
import { tents } from '../index.ts';
import type { TentsLevel } from '../level.ts';
import { levelOf } from '../test-support/levels.ts';

const planned = (rows: string, ...cells: Cell[]) => ({
  ...levelOf(rows),
  editor: { cluesFollow: true, tents: cells },
});
const findingOf = (level: TentsLevel, code: string) =>
  tents.analyse(level).findings.find((finding) => finding.code === code);

test.each([
  ['empty-board', tents.blank(), 'unique', []],
  ['clue-total', levelOf('XRX', '2'), 'none', []],
  ['clue-too-large', levelOf('XX/RR/XX', '2xx'), 'none', []],
  ['clue-exceeded', levelOf('TRX', 'x', '0xx'), 'none', [0]],
  ['tree-without-room', levelOf('RGXR'), 'none', [0]],
  ['touching-tents', levelOf('RTTR'), 'none', [1, 2]],
  ['tent-without-tree', levelOf('TXXR'), 'none', [0]],
  ['trees-compete', levelOf('RTRGTRT'), 'none', [0, 1, 2]],
  ['tents-compete', levelOf('TRTXXRX'), 'none', [0, 1, 2]],
  ['lines-crowded', levelOf('RXGXR/GGGGG/XRXGG', '1xx'), 'none', [0, 4]],
  ['clue-parity', levelOf('XXX/XRX/XXX', 'x1x', 'x1x'), 'none', []],
  ['no-solution', levelOf('RXXR'), 'none', [0, 3]],
  ['several-solutions', levelOf('XRX'), 'multiple', [0, 2]],
])('%s is an error', (code, level, verdict, columns) => {
  expect(tents.analyse(level).verdict).toBe(verdict);
  expect(findingOf(level, code)).toMatchObject({
    severity: 'error',
    cells: columns.map((column) => [0, column]),
  });
});

test.each([
  ['planned-tents-touch', planned('RXXR', [0, 1], [0, 2]), [1, 2]],
  ['planned-tree-without-tent', planned('RX'), [0]],
  ['planned-tree-without-tent', planned('RXRX', [0, 1]), [0, 2]],
  ['planned-tent-without-tree', planned('RXXX', [0, 1], [0, 3]), [3]],
])('%s is a warning', (code, level, columns) => {
  const cells = columns.map((column) => [0, column]);
  expect(findingOf(level, code)).toMatchObject({ severity: 'warning', cells });
  const typed = { ...level, editor: { ...level.editor, cluesFollow: false } };
  expect(findingOf(typed, code)).toBeUndefined();
});

test.each([
  ['clue-exceeded', levelOf('TRGRX', 'x', '0xxxx')],
  ['tree-without-room', levelOf('RGXR')],
  ['tent-without-tree', levelOf('TXXR')],
])('the fix for %s mends it', (code, level) => {
  const [fix] = findingOf(level, code)!.fixes;
  expect(tents.analyse({ ...level, ...('patch' in fix && fix.patch) }).findings).toEqual([]);
});

test('a planned tent under a tree or given grass is no tent, as on the board', () => {
  expect(tents.analyse(planned('RXG', [0, 0], [0, 1], [0, 2])).findings).toEqual([]);
});

test('the summary names the cause, counting from 1', () => {
  expect(tents.analyse(levelOf('XX/RR/XX', '2xx')).summary).toBe(
    'Row 1 asks for 2 tents, but has room for 1.',
  );
});
