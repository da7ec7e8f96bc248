/** The cuts that Fit ratings are relative to. No rating has a say in them. */
import { unattended } from '../../../kit/control.ts';
import { seededRandom } from '../../../kit/random.ts';
import { referenceTableOf, type ReferenceTable } from '../../../kit/rating.ts';
import type { FitLevel } from '../level.ts';
import { measuresOf, weights } from '../measures.ts';
import { walkOf } from '../walk.ts';
import { draftOf } from './draft.ts';
import { rungsFor, usualRung } from './ladder.ts';

const cutsPerSize = 25;

/** From 3×3 to 17 rows of 10: upright, and at most twice as tall as wide. */
export function librarySizes(): { width: number; height: number }[] {
  const sizes = [];
  for (let width = 3; width <= 10; width++) {
    for (let height = width; height <= Math.min(2 * width, 17); height++) {
      sizes.push({ width, height });
    }
  }
  return sizes;
}

export function buildReference(): ReferenceTable {
  const library: Record<string, number>[] = [];
  for (const { width, height } of librarySizes()) {
    const board: FitLevel = { kind: 'fit', rows: height, cols: width, pieces: [] };
    const rungs = rungsFor(width * height);
    const fromUsual = rungs.slice(usualRung(width * height, rungs));
    const random = seededRandom('fit reference', width, height);
    for (const full = library.length + cutsPerSize; library.length < full;) {
      const draft = draftOf(board, fromUsual, random, unattended);
      if (draft) library.push(measuresOf(draft.level, walkOf(draft.level)));
    }
  }
  return referenceTableOf(weights, library);
}
