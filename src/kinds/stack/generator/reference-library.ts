import { unattended } from '../../../kit/control.ts';
import { seededRandom } from '../../../kit/random.ts';
import { referenceTableOf, type ReferenceTable } from '../../../kit/rating.ts';
import { measuresOf, weights } from '../measures.ts';
import { draftOf, styles } from './draft.ts';

/** Short queues are the most usual, so they stand twice. */
const counts = [1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 10];
const levelsPerStyle = 10;

export function buildReference(): ReferenceTable {
  const random = seededRandom('stack', 'reference');
  const library: Record<string, number>[] = [];
  for (const count of counts) {
    for (const style of styles) {
      const goal = library.length + levelsPerStyle;
      while (library.length < goal) {
        const draft = draftOf(count, style, random, unattended);
        if (draft) library.push(measuresOf(draft.walk));
      }
    }
  }
  return referenceTableOf(weights, library);
}
