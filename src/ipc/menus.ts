/** The menus that the window asks main to show. */
import { z } from 'zod';
import { menuNames } from '../kit/words.ts';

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
