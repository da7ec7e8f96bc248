/** The files of a pack and their shapes. Whatever has been exported must stay readable. */
import { z } from 'zod';
import { figure } from '../../kit/words.ts';
import { chapterSchema } from './chapters.ts';
import { economySchema, hintPricesSchema } from './economy.ts';
import { fieldSchema } from './field-types.ts';
import { lookSchema, type WholeLook } from './look.ts';

export const formatVersion = 1;
export const mostStages = 10_000;
export const stageLimit = `a pack holds at most ${figure(mostStages)} stages`;

export const brandFile = 'brand.json';
export const publicFolder = 'public';
export const stagesName = 'stages';
export const catalogFile = 'catalog.json';

export const brandSchema = z.looseObject({
  id: z.string().min(1),
  name: z.string().min(1),
  content: z.looseObject({ stagesDir: z.string(), stageCount: z.int().min(0) }),
  look: lookSchema.optional(),
});
export type Brand = z.infer<typeof brandSchema>;

const entrySchema = z.looseObject({
  id: z.string().min(1),
  kind: z.string(),
  title: z.string(),
  file: z.string(),
  sha256: z.string(),
  rating: z.unknown(),
  techniques: z.array(z.string()).optional().describe('Those that its walk needs, easiest first.'),
});
export type CatalogEntry = z.infer<typeof entrySchema>;

export const shippedFieldsSchema = z.array(z.string().min(1).max(200)).max(1000);

export const catalogSchema = z.looseObject({
  formatVersion: z.literal(formatVersion, `this release reads format version ${formatVersion}`),
  modelVersion: z.string(),
  shippedFields: shippedFieldsSchema
    .optional()
    .describe('The fields that stages may have besides their puzzle, id, title and claims.'),
  economy: economySchema
    .optional()
    .describe('How rewards are derived. Without it they are 6 + 0.3 × decision load.'),
  hintPrices: hintPricesSchema.optional().describe('The coins for each step of a hint.'),
  topScore: z.int().optional().describe('The stars that a player can win in all.'),
  budget: z
    .int()
    .min(0)
    .optional()
    .describe('The search steps that each level was given, if not the usual number.'),
  chapters: z
    .array(chapterSchema)
    .optional()
    .describe('Runs of `stages`, which together hold each stage once.'),
  fields: z
    .array(fieldSchema)
    .optional()
    .describe("The studio's typed fields. Every stage has a value for each."),
  stageSchema: z
    .record(z.string(), z.unknown())
    .optional()
    .describe('A JSON Schema of those fields, which every stage file meets.'),
  hasWalks: z.boolean().optional().describe('Whether every stage has its `walk`.'),
  requiredApprovals: z
    .int()
    .min(0)
    .optional()
    .describe('How many approvals `levelproof report` wants of each stage.'),
  orderChecksum: z
    .string()
    .optional()
    .describe('Tells an export whether stages were moved by hand.'),
  stages: z.array(entrySchema).max(mostStages, stageLimit),
});
export type Catalog = z.infer<typeof catalogSchema>;

export function packFileText(content: unknown, isMinified = false): string {
  return `${JSON.stringify(content, null, isMinified ? 0 : 2)}\n`;
}

/** Whether a relative path stays below its folder, and means the same, on every system. */
export function staysInside(path: string): boolean {
  return path.split('/').every((part) => /^[^\\:\0]+$/.test(part) && !/^[. ]+$/.test(part));
}

/** Whether `<id>.json` is an ordinary file name on every system, and needs no escape in a URL. */
export function canNameFile(id: string): boolean {
  const reserved = /^(catalog$|(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i;
  return /^[a-z0-9][\w.-]{0,99}$/i.test(id) && !reserved.test(id);
}

/** What file managers and version control leave in folders. It is no part of a pack. */
export function isHousekeeping(name: string): boolean {
  return /^(\.DS_Store|\._.*|\.git(keep|ignore|attributes)|Thumbs\.db|desktop\.ini)$/.test(name);
}

/** In a one-page game, the id of the element whose text is an `EmbeddedPack`, as JSON. */
export const embeddedPackId = 'levelproof-pack';

/** In such a page, the global that lists a studio's own kinds, each after its name. */
export const studioKindsName = 'levelproofKinds';

export interface EmbeddedPack {
  brand: Brand & { look?: WholeLook };
  isForPlayers?: boolean;
  /** The catalogue and the stages, each after its path in the stages folder. */
  files: [path: string, content: unknown][];
}
