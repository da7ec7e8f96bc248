import { placeOf, readInputs, type PackSource } from '../host/read/inputs.ts';
import type { Level } from '../kit/level.ts';
import { say } from './terminal.ts';

export interface PlacedLevel {
  level: Level;
  /** Such as "levels.txt:3". */
  place: string;
  pack?: PackSource;
}

/** Reads a command's inputs, and tells the user of every note and fault. */
export async function readArguments(
  inputs: readonly string[],
  except?: string,
): Promise<{ levels: PlacedLevel[]; allUsable: boolean }> {
  const readings = await readInputs(inputs, undefined, {
    except,
    onSkipped: (path) => say(`${path}: Skipped, as it is in no format that Levelproof reads.`),
  });
  const levels: PlacedLevel[] = [];
  for (const reading of readings) {
    const place = placeOf(reading);
    const messages = 'error' in reading ? [reading.error] : reading.notes;
    for (const message of messages) say(`${place}: ${message}`);
    if ('level' in reading) levels.push({ level: reading.level, place, pack: reading.pack });
  }
  return { levels, allUsable: levels.length === readings.length };
}
