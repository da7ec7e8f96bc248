import { z } from 'zod';
import { idSchema } from './catalogue.ts';

/** What the window remembers between starts. */
export const preferencesSchema = z.object({
  theme: z.enum(['system', 'light', 'dark']).default('system'),
  tester: z.string().max(200).optional(),
  hasToured: z.boolean().optional(),
  /** Of the whole interface; 1 is its usual size. */
  zoom: z.number().min(0.5).max(3).optional(),
  /** The widths of the side panes, in pixels. */
  panes: z.object({ levels: z.number(), details: z.number() }).optional(),
  /** Keys by action id, in place of the action's own. An empty text leaves it with none. */
  shortcuts: z.record(z.string().max(100), z.string().max(50)).optional(),
  /** The view that was open. */
  view: z.string().max(20).optional(),
  /** `null` is the list of all levels. */
  packId: idSchema.nullable().optional(),
  levelId: idSchema.nullable().optional(),
});
export type Preferences = z.infer<typeof preferencesSchema>;
