import { z } from 'zod';
import { InputError } from './errors.ts';

export const longestTitle = 500;

const score = z.number().min(0).max(10);

/** A rating that the designer has chosen in place of the model's estimate. */
const ratedAsSchema = z.object({
  overall: score,
  /** A digest of the puzzle that it was chosen for. It lapses once the level holds another. */
  puzzle: z.string().max(100).optional(),
  /** For a rating adopted from runs: what they showed, with nothing of who played. */
  playtest: z
    .object({
      sampleCount: z.int().min(1),
      confidence: z.number().min(0).max(1),
      low: score,
      high: score,
    })
    .optional(),
});
export type RatedAs = z.infer<typeof ratedAsSchema>;

/** What every kind's level has. Each kind's schema is a loose object, so unknown fields survive. */
export const levelFields = {
  id: z.string().min(1).max(200).optional(),
  title: z.string().max(longestTitle).optional(),
  tags: z.array(z.string().min(1).max(100)).max(100).optional(),
  ratedAs: ratedAsSchema.optional(),
};

export interface Level {
  kind: string;
  id?: string;
  title?: string;
  tags?: string[];
  ratedAs?: RatedAs;
  [field: string]: unknown;
}

/** The names of the fields that a kind's schema gives a meaning. */
export function fieldNamesOf(schema: z.ZodType): string[] {
  return schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
}

/** Validates `raw`, or throws an `InputError` that names the first field at fault. */
export function parseWith<T>(schema: z.ZodType<T>, raw: unknown, subject: string): T {
  const parsed = schema.safeParse(raw);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  const place = path.length > 0 ? `, in "${z.core.toDotPath(path)}"` : '';
  throw new InputError(`${subject}${place}: ${message}`);
}
