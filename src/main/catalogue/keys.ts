/** Both keys are stored, so a change to what either covers needs a migration that calls `rekey`. */
import { hash } from 'node:crypto';
import { z } from 'zod';
import { puzzleTextOf } from '../../core/puzzle.ts';
import { registry } from '../../kinds/index.ts';
import { sortedJsonOf } from '../../kit/collections.ts';
import { levelFields, type Level } from '../../kit/level.ts';

const keyOf = (text: string): string => hash('sha256', text, 'base64url').slice(0, 22);

/** Equal for levels that hold the same puzzle. Approvals, runs and duplicates go by it. */
export function puzzleKeyOf(level: Level): string {
  return keyOf(puzzleTextOf(registry, level));
}

/**
 * Equal for levels that get the same analysis, which reads the kind's own fields. Each counts
 * whole, with anything undeclared inside it, since a finding's fix puts such a field back whole.
 */
export function analysisKeyOf(level: Level): string {
  const { schema, isAbsent } = registry.kindNamed(level.kind);
  const names = Object.keys(schema instanceof z.ZodObject && !isAbsent ? schema.shape : level);
  const read = names.filter((name) => !(name in levelFields));
  return keyOf(sortedJsonOf(Object.fromEntries(read.map((name) => [name, level[name]]))));
}
