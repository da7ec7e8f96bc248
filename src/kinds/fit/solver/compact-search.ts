/**
 * The search of search.ts for the usual level: up to 32 pieces that each lie one way, none of them
 * longer than three words of the scan. The hand and the window then fit in local variables, so
 * nothing has to be undone, and a state is only stored while it has pieces left to try. It meets
 * the same tilings in the same order, in about half the time.
 */
import type { Budget } from '../../../kit/budget.ts';
import { sumOf } from '../../../kit/collections.ts';
import { pocketSizeOf, pocketsIn } from './pockets.ts';
import type { OnTiling } from './problem.ts';
import type { Scan } from './scan.ts';
import { lowestBit, stepsPerTry, type Tables } from './tables.ts';

const mostPieces = 32;
const windowWords = 3;
/** A state is its cell, the pieces left to try there, its hand and its window. */
const stateSize = 3 + windowWords;
/** A piece is the bits of its twins in a hand, and its mask. */
const pieceSize = 1 + windowWords;

export function isCompact({ poses }: Scan, { span }: Tables, copies: readonly number[]): boolean {
  const pieces = sumOf(copies);
  const isOnePoseEach =
    poses.length === copies.length && poses.every(({ family }, pose) => family === pose);
  return isOnePoseEach && pieces <= mostPieces && span <= windowWords;
}

export class CompactSearch {
  private readonly tables: Tables;
  private readonly budget: Budget;
  private readonly onTiling: OnTiling;
  private readonly width: number;
  private readonly size: number;
  private readonly pocketSize: number;
  private readonly pieces = new Int32Array(mostPieces * pieceSize);
  private readonly states = new Int32Array((mostPieces + 1) * stateSize);
  /** By cell: the last move on the way there, as its cell times 32 plus its piece. */
  private readonly cameBy: Int32Array;
  private readonly poseAt: Int32Array;
  /** Where the stored states end. */
  private top = 0;

  constructor(
    scan: Scan,
    tables: Tables,
    copies: readonly number[],
    budget: Budget,
    onTiling: OnTiling,
  ) {
    const { span, masks, missing, within, avoiding } = tables;
    this.tables = tables;
    this.budget = budget;
    this.onTiling = onTiling;
    this.width = scan.width;
    this.size = scan.size;
    this.pocketSize = pocketSizeOf(scan);
    this.cameBy = new Int32Array(scan.size).fill(-1);
    this.poseAt = new Int32Array(scan.size);

    // Further twins have bits above all the poses, and leave the hand first.
    let [hand, spare] = [0, copies.length];
    copies.forEach((count, piece) => {
      let twins = 1 << piece;
      for (let copy = 1; copy < count; copy++) twins |= 1 << spare++;
      hand |= twins;
      const mask = piece * (span + 1);
      this.pieces.set([twins, ...masks.subarray(mask, mask + span)], piece * pieceSize);
    });
    const cell = missing.findIndex((cells) => (cells & 1) === 0);
    const untried = within[cell] & posesAvoiding(avoiding, missing[cell]);
    this.states.set([cell, untried, hand, missing[cell], missing[cell + 32], missing[cell + 64]]);
    if (untried !== 0) this.top = stateSize;
  }

  /** Whether it ran to the end. */
  run(): boolean {
    while (this.top > 0) {
      const tries = this.budget.takeBatch(stepsPerTry(this.tables));
      if (tries === 0 || !this.advance(tries)) return false;
    }
    return true;
  }

  /** Makes up to that many tries. False stops the search. */
  private advance(tries: number): boolean {
    const { states, pieces, cameBy, width, size, pocketSize } = this;
    const { avoiding, within, missing, lineStarts } = this.tables;
    let { top } = this;
    while (top > 0 && tries > 0) {
      top -= stateSize;
      let cell = states[top];
      let untried = states[top + 1];
      let hand = states[top + 2];
      let near = states[top + 3];
      let middle = states[top + 4];
      let far = states[top + 5];
      do {
        const piece = lowestBit(untried);
        untried &= untried - 1;
        const at = piece * pieceSize;
        const middleMask = pieces[at + 2];
        const farMask = pieces[at + 3];
        let first = near | pieces[at + 1];
        let second = middle | middleMask;
        let third = far | farMask;
        if (((middle & middleMask) | (far & farMask)) !== 0) continue;
        if (pocketsIn(~first, ~second, lineStarts[cell], width, pocketSize) !== 0) continue;

        let target = cell;
        do {
          const shift = lowestBit(~first | (1 << 31));
          first = (first >>> shift) | (second << (32 - shift));
          second = (second >>> shift) | (third << (32 - shift));
          third = (third >>> shift) | (missing[target + 32 * windowWords] << (32 - shift));
          target += shift;
        } while ((first & 1) !== 0 && target < size);
        if (target >= size) {
          if (!this.report(cell * 32 + piece)) return false;
          continue;
        }
        const rest = hand ^ (1 << (31 - Math.clz32(hand & pieces[at])));
        const fitting = rest & within[target] & posesAvoiding(avoiding, first);
        if (fitting === 0) continue;

        if (untried !== 0) {
          states[top] = cell;
          states[top + 1] = untried;
          states[top + 2] = hand;
          states[top + 3] = near;
          states[top + 4] = middle;
          states[top + 5] = far;
          top += stateSize;
        }
        cameBy[target] = cell * 32 + piece;
        cell = target;
        untried = fitting;
        hand = rest;
        near = first;
        middle = second;
        far = third;
      } while (--tries > 0 && untried !== 0);
      if (untried !== 0) {
        states.set([cell, untried, hand, near, middle, far], top);
        top += stateSize;
      }
    }
    this.top = top;
    return true;
  }

  private report(lastMove: number): boolean {
    const { poseAt, cameBy } = this;
    poseAt.fill(-1);
    for (let move = lastMove; move >= 0; move = cameBy[move >> 5]) poseAt[move >> 5] = move & 31;
    return this.onTiling(poseAt);
  }
}

function posesAvoiding(avoiding: Int32Array, filled: number): number {
  return (
    avoiding[filled & 255] &
    avoiding[256 + ((filled >>> 8) & 255)] &
    avoiding[512 + ((filled >>> 16) & 255)] &
    avoiding[768 + (filled >>> 24)]
  );
}
