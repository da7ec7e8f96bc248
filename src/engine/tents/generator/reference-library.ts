import { unattended } from '../../control.ts';
import { seededRandom } from '../../random.ts';
import { referenceTableOf, type ReferenceTable } from '../../rating.ts';
import { weights } from '../measures.ts';
import { candidates } from './generate.ts';

const levels = 600;
const smallestSide = 5;
const sides = 14;

/** Measures seeded levels from 5 to 18 cells wide, and as high or up to two cells higher. */
export function buildReference(): ReferenceTable {
  const library = Array.from({ length: levels }, (_, index) => {
    const random = seededRandom('tents reference', index);
    const width = smallestSide + (index % sides);
    const [{ measures }] = candidates(width, width + random.below(3), random, unattended);
    return measures;
  });
  return referenceTableOf(weights, library);
}
