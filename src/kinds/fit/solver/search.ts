/**
 * Depth-first search that always covers the first empty cell of the scan. Every earlier cell is
 * filled, so the state of the board is a short window of bits that slides along with that cell.
 * A look-up for each byte of the window's first word tests all the poses at once.
 */
import type { Budget } from '../../../kit/budget.ts';
import { sumOf } from '../../../kit/collections.ts';
import { pocketSizeOf, pocketsIn } from './pockets.ts';
import type { OnTiling } from './problem.ts';
import type { Scan } from './scan.ts';
import { lowestBit, stepsPerTry, type Tables } from './tables.ts';

export class Search {
  private readonly tables: Tables;
  private readonly budget: Budget;
  private readonly onTiling: OnTiling;
  private readonly width: number;
  private readonly size: number;
  /** One for each depth, `span + 1` apart. The extra word stays empty. */
  private readonly windows: Int32Array;
  private readonly inHand: Int32Array;
  private readonly copies: Int32Array;
  private readonly poseAt: Int32Array;
  private readonly pocketSize: number;
  private triesLeft = 0;

  constructor(
    scan: Scan,
    tables: Tables,
    copies: readonly number[],
    budget: Budget,
    onTiling: OnTiling,
  ) {
    const { width, size } = scan;
    const depth = Math.min(size, sumOf(copies));
    this.tables = tables;
    this.budget = budget;
    this.onTiling = onTiling;
    this.width = width;
    this.size = size;
    this.windows = new Int32Array((depth + 2) * (tables.span + 1));
    this.inHand = tables.allPoses.slice();
    this.copies = Int32Array.from(copies);
    this.poseAt = new Int32Array(size).fill(-1);
    this.pocketSize = pocketSizeOf(scan);
  }

  /** Whether it ran to the end. */
  run(): boolean {
    const { span, missing } = this.tables;
    for (let word = 0; word < span; word++) this.windows[word] = missing[32 * word];
    return this.cover(this.skipFilled(0, 0), 0);
  }

  /** Tries every pose at `cell`, whose window starts at `at`. False stops the search. */
  private cover(cell: number, at: number): boolean {
    const { windows, inHand, copies, poseAt, tables, width, pocketSize } = this;
    const { words, span, avoiding, within, masks } = tables;
    const filled = windows[at];
    const further = windows[at + 1];
    const starts = tables.lineStarts[cell];
    const next = at + span + 1;
    for (let word = 0; word < words; word++) {
      let fitting =
        inHand[word] &
        within[cell * words + word] &
        avoiding[(filled & 255) * words + word] &
        avoiding[(256 + ((filled >>> 8) & 255)) * words + word] &
        avoiding[(512 + ((filled >>> 16) & 255)) * words + word] &
        avoiding[(768 + (filled >>> 24)) * words + word];
      while (fitting !== 0) {
        const bit = word * 32 + lowestBit(fitting);
        fitting &= fitting - 1;
        if (--this.triesLeft < 0 && !this.takeBatch()) return false;
        const mask = bit * (span + 1);
        let clash = 0;
        for (let far = 1; far < span; far++) clash |= windows[at + far] & masks[mask + far];
        if (clash !== 0) continue;
        const second = further | masks[mask + 1];
        if (pocketsIn(~(filled | masks[mask]), ~second, starts, width, pocketSize) !== 0) continue;

        let target = this.slide(cell, at, mask, next);
        if ((windows[next] & 1) !== 0) target = this.skipFilled(target, next);
        const family = tables.familyOf[bit];
        const held = inHand[word];
        if (--copies[family] === 0) inHand[word] = held & ~tables.familyBits[family];
        poseAt[cell] = tables.poseOf[bit];
        if (!(target < this.size ? this.cover(target, next) : this.onTiling(poseAt))) {
          return false;
        }
        copies[family]++;
        inHand[word] = held;
      }
    }
    poseAt[cell] = -1;
    return true;
  }

  /** Adds a mask to a window and moves it past up to 31 filled cells. Gives its new first cell. */
  private slide(cell: number, from: number, mask: number, to: number): number {
    const { windows } = this;
    const { span, masks, missing } = this.tables;
    let low = windows[from] | masks[mask];
    const shift = lowestBit(~low | (1 << 31));
    for (let word = 1; word < span; word++) {
      const high = windows[from + word] | masks[mask + word];
      windows[to + word - 1] = (low >>> shift) | (high << (32 - shift));
      low = high;
    }
    windows[to + span - 1] = (low >>> shift) | (missing[cell + 32 * span] << (32 - shift));
    return cell + shift;
  }

  private skipFilled(cell: number, at: number): number {
    const { words, span } = this.tables;
    const emptyMask = words * 32 * (span + 1);
    while (cell < this.size && (this.windows[at] & 1) !== 0) {
      cell = this.slide(cell, at, emptyMask, at);
    }
    return cell;
  }

  private takeBatch(): boolean {
    this.triesLeft = this.budget.takeBatch(stepsPerTry(this.tables)) - 1;
    return this.triesLeft >= 0;
  }
}
