import { isDeepStrictEqual } from 'node:util';
import { counted } from '../engine/words.ts';
import { placeOf, type SourcedReading } from '../host/inputs.ts';
import type { ImportResult } from '../ipc/contract.ts';
import type { Catalogue } from './catalogue/catalogue.ts';

/** No level of the result has an id that is in use, so adding them overwrites nothing. */
export function importResultOf(
  readings: readonly SourcedReading[],
  catalogue: Catalogue,
  takenIds: readonly string[] = [],
): ImportResult {
  const result: ImportResult = { levels: [], notes: [], failures: [] };
  const importedIds = new Set(takenIds);
  let present = 0;
  for (const reading of readings) {
    const place = placeOf(reading);
    if ('error' in reading) {
      result.failures.push(`${place}: ${reading.error}`);
      continue;
    }
    const { id, ...content } = reading.level;
    const [stored] = id === undefined ? [] : catalogue.levels([id]);
    if (isDeepStrictEqual(stored, reading.level)) {
      present++;
      continue;
    }
    result.notes.push(...reading.notes.map((note) => `${place}: ${note}`));
    if (id !== undefined && (stored || importedIds.has(id))) {
      result.notes.push(`${place}: Another level has the id "${id}", so this one gets a new id.`);
      result.levels.push(content);
    } else {
      if (id !== undefined) importedIds.add(id);
      result.levels.push(reading.level);
    }
  }
  if (present > 0) {
    result.notes.push(`${counted(present, 'level is', 'levels are')} already in the catalogue.`);
  }
  return result;
}
