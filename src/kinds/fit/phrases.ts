import { listed } from '../../kit/words.ts';

/** "A, B and C", or "A, B, C and 9 others". */
export function namesOf(ids: readonly string[]): string {
  return listed(ids.length <= 4 ? ids : [...ids.slice(0, 3), `${ids.length - 3} others`]);
}
