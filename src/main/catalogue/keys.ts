/** Both keys are stored, so a change to what either covers needs a migration that calls `rekey`. */
import { z } from 'zod';
import { puzzleTextOf } from '../../core/puzzle.ts';
import { registry } from '../../kinds/index.ts';
import type { PuzzleKind } from '../../kit/kind.ts';
import type { Level } from '../../kit/level.ts';
import { keyOfFields, keyOfText } from '../analysis/analysis-key.ts';

/** Equal for levels that hold the same puzzle. Approvals, runs and duplicates go by it. */
export function puzzleKeyOf(level: Level): string {
  return keyOfText(puzzleTextOf(registry, level));
}

/**
 * Equal for levels that get the same analysis, which reads the kind's own fields. Each counts
 * whole, with anything undeclared inside it, since a finding's fix puts such a field back whole.
 */
export function analysisKeyOf(level: Level): string {
  return keyOfFields(level, analysedFieldsOf(registry.kindNamed(level.kind)));
}

function analysedFieldsOf({ schema, isAbsent }: PuzzleKind): string[] | undefined {
  return schema instanceof z.ZodObject && !isAbsent ? Object.keys(schema.shape) : undefined;
}

/** By kind. With these, `keyOfFields` gives what `analysisKeyOf` does. */
export function analysedFields(): Map<string, string[] | undefined> {
  return new Map(registry.kinds.map((kind) => [kind.name, analysedFieldsOf(kind)]));
}
