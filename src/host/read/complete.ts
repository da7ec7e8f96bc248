import { registry } from '../../kinds/index.ts';
import { unattended, type Control } from '../../kit/control.ts';
import type { Reading } from '../../kit/formats/format.ts';
import type { Level } from '../../kit/level.ts';

/** A valid level with whatever its kind fills in, such as an opening. */
export function completeLevel(level: Level, control: Control): Level {
  const completed = registry.kindNamed(level.kind).complete?.(level, control) ?? level;
  // Parsing orders the new fields as a later reading will, so that the bytes stay the same.
  return completed === level ? level : registry.parseLevel(completed);
}

export function completeReading(reading: Reading, control: Control = unattended): Reading {
  const completed = <T extends { level: Level }>(holder: T): T => ({
    ...holder,
    level: completeLevel(holder.level, control),
  });
  if ('level' in reading) return completed(reading);
  return reading.options ? { ...reading, options: reading.options.map(completed) } : reading;
}
