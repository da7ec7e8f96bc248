/** What the search looks up. A set of poses is `words` integers, with a bit for each pose. */
import { cellsOf } from '../../../kit/cell.ts';
import type { Scan } from './scan.ts';

export interface Tables {
  words: number;
  /** The integers in a window, which is long enough for any pose. */
  span: number;
  /** By bit: the index of its pose, and that pose's family. */
  poseOf: Int32Array;
  familyOf: Int32Array;
  /** By family: its bits, which all lie in one word. */
  familyBits: Int32Array;
  allPoses: Int32Array;
  /** By bit: the pose as a window, `span + 1` apart. One more, an empty one, follows the last. */
  masks: Int32Array;
  /** By a byte's place in the window and its value: the poses that avoid those filled cells. */
  avoiding: Int32Array;
  /** By cell: the poses that start there without crossing the end of a line. */
  within: Int32Array;
  /** By cell: which of the 32 cells from there on are not on the board. */
  missing: Int32Array;
  /** By cell: which of the 32 cells from there on begin a line. */
  lineStarts: Int32Array;
}

export function tablesOf(scan: Scan, leftOut: readonly number[]): Tables {
  const { poses, families, width, size } = scan;
  const poseOf = bitsFor(scan, leftOut);
  const words = poseOf.length / 32;
  const span = (Math.max(0, ...poses.map(({ offsets }) => offsets[offsets.length - 1])) >> 5) + 1;
  const familyOf = poseOf.map((pose) => (pose < 0 ? -1 : poses[pose].family));
  const familyBits = new Int32Array(families.length);
  const allPoses = new Int32Array(words);
  const masks = new Int32Array((poseOf.length + 1) * (span + 1));
  const covering = new Int32Array(32 * words);
  const within = new Int32Array(size * words);
  poseOf.forEach((pose, place) => {
    if (pose < 0) return;
    const { family, offsets, before, after } = poses[pose];
    const [word, bit] = [place >> 5, 1 << place];
    familyBits[family] |= bit;
    allPoses[word] |= bit;
    for (const offset of offsets) {
      masks[place * (span + 1) + (offset >> 5)] |= 1 << offset;
      if (offset < 32) covering[offset * words + word] |= bit;
    }
    for (let along = before; along + after < width; along++) within[along * words + word] |= bit;
  });
  for (let cell = width; cell < size; cell += width) {
    within.copyWithin(cell * words, 0, width * words);
  }

  const isMissing = new Uint8Array(size).fill(1);
  for (const cell of cellsOf(scan.board)) isMissing[scan.numberOf(cell)] = 0;
  // A window is read up to its own length past the last cell. The compact search's has three words.
  const missing = new Int32Array(size + 32 * Math.max(span + 1, 3)).fill(-1);
  const lineStarts = new Int32Array(size + 1);
  lineStarts[size] = 1;
  for (let cell = size - 1; cell >= 0; cell--) {
    missing[cell] = (missing[cell + 1] << 1) | isMissing[cell];
    lineStarts[cell] = (lineStarts[cell + 1] << 1) | (cell % width === 0 ? 1 : 0);
  }
  const avoiding = avoidingTable(covering, words);
  const sets = { familyBits, allPoses, avoiding, within };
  return { words, span, poseOf, familyOf, masks, missing, lineStarts, ...sets };
}

/** The pose for each bit, with -1 as padding so that no family straddles two words. */
function bitsFor({ poses, families }: Scan, leftOut: readonly number[]): Int32Array {
  const byFamily = families.map((): number[] => []);
  poses.forEach(({ family }, pose) => {
    if (!leftOut.includes(pose)) byFamily[family].push(pose);
  });
  const bits: number[] = [];
  const endWord = (): void => {
    while (bits.length % 32 !== 0) bits.push(-1);
  };
  for (const own of byFamily) {
    if ((bits.length % 32) + own.length > 32) endWord();
    bits.push(...own);
  }
  endWord();
  return Int32Array.from(bits);
}

function avoidingTable(covering: Int32Array, words: number): Int32Array {
  const table = new Int32Array(4 * 256 * words).fill(-1);
  for (let byte = 0; byte < 4; byte++) {
    for (let value = 1; value < 256; value++) {
      const top = 31 - Math.clz32(value);
      const entry = (byte * 256 + value) * words;
      const withoutTop = entry - (1 << top) * words;
      for (let word = 0; word < words; word++) {
        table[entry + word] = table[withoutTop + word] & ~covering[(byte * 8 + top) * words + word];
      }
    }
  }
  return table;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/**
 * What it costs to try one pose at one cell: one step, or several where there are many poses or
 * long windows, so that a budget takes a similar time on any board.
 */
export function stepsPerTry({ words, span }: Tables): number {
  return Math.ceil((words + span) / 4);
}
