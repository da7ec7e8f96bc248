/**
 * The goals as the solver follows them. What a board has still to do is one number, `left`, which is 0
 * once the goal is met: lines, clears of a combo, a bit for each row with a grey cell, or 1 for a spin.
 */
import type { Goal, Standing } from '../goal.ts';
import { digLook, linesLook, slotLook } from './looks.ts';
import { piecesToClear, piecesToComplete, roughnessOf } from './estimates.ts';
import { bitCounts, rowsOf, type Rows } from './shapes.ts';

export interface Aim {
  /** Each `left` that so many pieces might win from, the easiest first. */
  startsOf(standing: Standing, pieces: number): number[];
  /** `cleared` has a bit for each row that goes. `isSpin` is for the sort of spin that the goal names. */
  after(left: number, cleared: number, isSpin: boolean): number;
  /** No fewer pieces can meet the goal. Only the first `height` rows count. */
  piecesNeeded(rows: Rows, height: number, left: number): number;
  /** Low for a board that looks near the goal. It only decides what is tried first. */
  lookOf(rows: Rows, left: number, piecesNeeded: number): number;
}

const countOf = (rows: number): number =>
  bitCounts[rows & 1023] + bitCounts[(rows >> 10) & 1023] + bitCounts[rows >> 20];

/** For a goal that the field meets by itself, though a piece must still be placed. */
const anyLock: Aim = {
  startsOf: () => [1],
  after: () => 0,
  piecesNeeded: () => 1,
  lookOf: () => 0,
};

export function aimOf(goal: Goal, { matrix, lines }: Standing): Aim {
  const afterLines: Aim['after'] = (left, cleared) => Math.max(0, left - countOf(cleared));
  switch (goal.type) {
    case 'clear':
      return {
        startsOf: (now, pieces) =>
          goal.lines === undefined
            ? Array.from(
                { length: rowsOf(now.matrix).length + Math.ceil(pieces / 2) },
                (_, fewer) => fewer + 1,
              )
            : [goal.lines - now.lines],
        after: afterLines,
        piecesNeeded: piecesToClear,
        lookOf: (rows, _, needed) => roughnessOf(rows) + 2 * needed,
      };
    case 'lines':
      if (lines >= goal.lines) return anyLock;
      return {
        startsOf: (now) => [goal.lines - now.lines],
        after: afterLines,
        piecesNeeded: piecesToComplete,
        lookOf: linesLook,
      };
    case 'combo':
      return {
        startsOf: (now) => [goal.clears - now.combo],
        after: (left, cleared) => (cleared === 0 ? goal.clears : left - 1),
        piecesNeeded: (rows, height, left) => Math.max(left, piecesToComplete(rows, height, left)),
        lookOf: (rows, left, needed) => roughnessOf(rows) + 16 * left + 2 * needed,
      };
    case 'spin':
      return {
        startsOf: () => [1],
        after: (_, cleared, isSpin) => (isSpin && countOf(cleared) === goal.lines ? 0 : 1),
        piecesNeeded: (rows, height) => Math.max(1, piecesToComplete(rows, height, goal.lines)),
        lookOf: (rows) => slotLook(rows, goal.lines),
      };
    case 'dig':
      if (greyRowsOf(matrix) === 0) return anyLock;
      return {
        startsOf: (now) => [greyRowsOf(now.matrix)],
        after: withoutRows,
        piecesNeeded: piecesToDig,
        lookOf: digLook,
      };
  }
}

function greyRowsOf(matrix: readonly string[]): number {
  return matrix.reduce((bits, row) => 2 * bits + Number(row.includes('X')), 0);
}

/** The bits above each cleared row come down. */
function withoutRows(bits: number, cleared: number): number {
  for (let rest = cleared; rest !== 0;) {
    const y = 31 - Math.clz32(rest);
    bits = (bits & ((1 << y) - 1)) | ((bits >> (y + 1)) << y);
    rest ^= 1 << y;
  }
  return bits;
}

function piecesToDig(rows: Rows, height: number, grey: number): number {
  let cells = 0;
  for (let y = 0; y < height; y++) if ((grey >> y) & 1) cells += 10 - bitCounts[rows[y]];
  return Math.ceil(cells / 4);
}
