/**
 * Depth-first search that always covers the first empty cell of the scan. Every earlier cell is
 * filled, so the state of the board is a short window of bits that slides along with that cell.
 * A look-up for each byte of the window's first word tests all the poses at once.
 */
import type { Scan } from './scan.ts';
import type { Tables } from './tables.ts';

/** Each answers whether to go on. */
export interface Listener {
  /** `poseAt` has each piece's pose at its first cell, and -1 elsewhere. */
  onTiling(poseAt: Int32Array): boolean;
  onPause(steps: number): boolean;
}

const stepsBetweenPauses = 16_384;

export class Search {
  private readonly tables: Tables;
  private readonly listener: Listener;
  private readonly width: number;
  private readonly size: number;
  /** One for each depth, `span + 1` apart. The extra word stays empty. */
  private readonly windows: Int32Array;
  private readonly inHand: Int32Array;
  private readonly copies: Int32Array;
  private readonly poseAt: Int32Array;
  /** No piece could fill a pocket with fewer cells. It is 1 where pockets are not looked for. */
  private readonly smallestPart: number;
  private triesToPause = 0;
  private steps = 0;
  private budget = 0;

  constructor(scan: Scan, tables: Tables, copies: readonly number[], listener: Listener) {
    const { width, size, families } = scan;
    const depth = Math.min(
      size,
      copies.reduce((sum, count) => sum + count, 0),
    );
    this.tables = tables;
    this.listener = listener;
    this.width = width;
    this.size = size;
    this.windows = new Int32Array((depth + 2) * (tables.span + 1));
    this.inHand = tables.allPoses.slice();
    this.copies = Int32Array.from(copies);
    this.poseAt = new Int32Array(size).fill(-1);
    this.smallestPart = width < 32 ? Math.min(...families.map((each) => each.smallestPart), 3) : 1;
  }

  /**
   * Whether it ran to the end. Trying one pose at one cell is a step, or several where there are
   * many poses or long windows, so that a budget takes a similar time on any board.
   */
  run(budget: number): boolean {
    const { span, missing } = this.tables;
    this.budget = budget;
    for (let word = 0; word < span; word++) this.windows[word] = missing[32 * word];
    return this.cover(this.skipFilled(0, 0), 0);
  }

  /** Tries every pose at `cell`, whose window starts at `at`. False stops the search. */
  private cover(cell: number, at: number): boolean {
    const { windows, inHand, copies, poseAt, tables } = this;
    const { words, span, avoiding, within, masks } = tables;
    const filled = windows[at];
    const further = windows[at + 1];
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
        if (--this.triesToPause < 0 && !this.pause()) return false;
        const mask = bit * (span + 1);
        let clash = 0;
        for (let far = 1; far < span; far++) clash |= windows[at + far] & masks[mask + far];
        if (clash !== 0) continue;
        const second = further | masks[mask + 1];
        if (this.smallestPart > 1 && this.hasPocket(cell, ~(filled | masks[mask]), ~second))
          continue;

        let target = this.slide(cell, at, mask, next);
        if ((windows[next] & 1) !== 0) target = this.skipFilled(target, next);
        const family = tables.familyOf[bit];
        const held = inHand[word];
        if (--copies[family] === 0) inHand[word] = held & ~tables.familyBits[family];
        poseAt[cell] = tables.poseOf[bit];
        if (!(target < this.size ? this.cover(target, next) : this.listener.onTiling(poseAt))) {
          return false;
        }
        copies[family]++;
        inHand[word] = held;
      }
    }
    poseAt[cell] = -1;
    return true;
  }

  /**
   * Whether a window's first word has a sealed pocket of one or two cells that no piece could fill.
   * The arguments have a bit for each empty cell: of that word, and of the next.
   */
  private hasPocket(cell: number, empty: number, later: number): boolean {
    const { width } = this;
    const starts = this.tables.lineStarts[cell];
    const left = (empty << 1) & ~starts;
    const right = ((empty & ~starts) >>> 1) | (later << 31);
    const up = empty << width;
    const down = (empty >>> width) | (later << (32 - width));
    const beside = left | right;
    const across = up | down;
    if ((empty & ~(beside | across)) !== 0) return true;
    if (this.smallestPart === 2) return false;
    const deadEnds = empty & ~((left & right) | (up & down) | (beside & across));
    return (deadEnds & ((right & (deadEnds >>> 1)) | (deadEnds >>> width))) !== 0;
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

  private pause(): boolean {
    if (this.steps >= this.budget || !this.listener.onPause(this.steps)) return false;
    const cost = Math.ceil((this.tables.words + this.tables.span) / 4);
    const granted = Math.ceil(Math.min(stepsBetweenPauses, this.budget - this.steps) / cost) | 0;
    this.steps += granted * cost;
    this.triesToPause = granted - 1;
    return true;
  }
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}
