/** What the window tells main of itself: its menus and its preferences. */
import { z } from 'zod';
import { menuNames } from '../kit/words.ts';
import { idSchema } from './catalogue.ts';

const menuItem = z.union([
  z.literal('separator'),
  z.strictObject({
    id: z.string().max(100),
    label: z.string().max(200),
    /** An Electron accelerator. It is only shown: the window handles keys itself. */
    shortcut: z.string().max(50).optional(),
    enabled: z.boolean(),
    checked: z.boolean().optional(),
  }),
]);
export type MenuItem = z.infer<typeof menuItem>;

export const menusSchema = z.partialRecord(z.enum(menuNames), z.array(menuItem).max(200));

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
  /** By pack id: whom its page is exported for. */
  audiences: z.record(idSchema, z.enum(['testers', 'players'])).optional(),
  /** The view that was open. */
  view: z.string().max(20).optional(),
  /** `null` is the list of all levels. */
  packId: idSchema.nullable().optional(),
  levelId: idSchema.nullable().optional(),
});
export type Preferences = z.infer<typeof preferencesSchema>;
