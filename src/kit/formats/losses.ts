/** Tells what a format cannot hold, in the same words for every kind. */
import { listed } from '../words.ts';
import { quoted } from './lines.ts';

/** Names each field that says something and is not among those `held`. */
export function fieldsBeyond(record: object, held: readonly string[]): string[] {
  return Object.entries(record)
    .filter(([name, value]) => !held.includes(name) && value !== undefined && value !== '')
    .filter(([, value]) => !Array.isArray(value) || value.length > 0)
    .map(([name]) => (['id', 'title', 'tags'].includes(name) ? name : `field ${quoted(name)}`));
}

/** The note, if any is due. `holder` starts the sentence, as in "An ASCII grid". */
export function notHeld(holder: string, lost: readonly string[]): string[] {
  return lost.length > 0 ? [`${holder} does not hold the level's ${listed(lost)}.`] : [];
}
