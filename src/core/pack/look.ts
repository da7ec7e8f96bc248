/** What a studio makes its own of the game: pictures, font, colours and words. */
import { colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import { z } from 'zod';

extend([a11y]);

export const assetFolder = 'brand';
export const largestAsset = 1_000_000;
export const assetTypes: Readonly<Record<string, string>> = {
  svg: 'image/svg+xml',
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
  webp: 'image/webp',
  woff2: 'font/woff2',
  woff: 'font/woff',
  ttf: 'font/ttf',
  otf: 'font/otf',
};

export const extensionsOf = (sort: 'image' | 'font'): string[] =>
  Object.keys(assetTypes).filter((name) => assetTypes[name].startsWith(sort));

function assetSchema(sort: 'image' | 'font'): z.ZodString {
  const extensions = extensionsOf(sort);
  const pattern = new RegExp(`^${assetFolder}/\\w[\\w .-]{0,99}\\.(${extensions.join('|')})$`);
  return z
    .string()
    .regex(pattern, `it must be a file such as ${assetFolder}/name.${extensions[0]}`);
}

const colour = z.string().regex(/^#[0-9a-fA-F]{6}$/, 'it must be a colour such as #2e6b4c');
const paletteSchema = z.strictObject({
  background: colour,
  surface: colour,
  text: colour,
  accent: colour,
});
export type Palette = z.infer<typeof paletteSchema>;
export type Theme = 'light' | 'dark';

export const usualPalettes: Record<Theme, Palette> = {
  light: { background: '#f7f6f1', surface: '#ffffff', text: '#22241f', accent: '#2e6b4c' },
  dark: { background: '#171a18', surface: '#1f2321', text: '#e9ece6', accent: '#6cc494' },
};

export function isLanguage(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

const sentence = z.string().max(1000);
const form = sentence.optional();
export const wordsSchema = z.record(
  z.string().max(200),
  z.union([
    sentence,
    z.strictObject({ zero: form, one: form, two: form, few: form, many: form, other: sentence }),
  ]),
);

export const lookSchema = z.strictObject({
  logo: assetSchema('image').optional(),
  icon: assetSchema('image').optional(),
  font: assetSchema('font').optional(),
  artwork: z
    .record(z.string().max(100), assetSchema('image'))
    .optional()
    .describe('By place, such as `title` or `tents.tree`.'),
  colours: z
    .strictObject({ light: paletteSchema.optional(), dark: paletteSchema.optional() })
    .optional(),
  language: z
    .string()
    .refine(isLanguage, 'it must be a language tag such as de or pt-BR')
    .optional(),
  words: wordsSchema.optional(),
});
export type Look = z.infer<typeof lookSchema>;

/** A look that carries its files, in Base64 by path, as a catalogue keeps it. */
export const wholeLookSchema = lookSchema.extend({
  files: z.record(z.string(), z.base64().max(2 * largestAsset)).optional(),
});
export type WholeLook = z.infer<typeof wholeLookSchema>;

export function assetsOf({ logo, icon, font, artwork = {} }: Look): string[] {
  return [
    ...new Set([logo, icon, font, ...Object.values(artwork)].filter((path) => path !== undefined)),
  ].sort();
}

export const withoutFiles = (look: WholeLook): Look => lookSchema.strip().parse(look);

/** It has those of its files that `read` gives, and no others. */
export function withFiles(look: WholeLook, read: (path: string) => string | undefined): WholeLook {
  const files = assetsOf(look)
    .map((path) => [path, read(path)])
    .filter(([, content]) => content !== undefined);
  return { ...withoutFiles(look), ...(files.length > 0 && { files: Object.fromEntries(files) }) };
}

export function dataUrlOf({ files = {} }: WholeLook, path: string): string {
  return `data:${assetTypes[path.replace(/.*\./, '')]};base64,${files[path] ?? ''}`;
}

/** One palette alone serves both themes. */
export const paletteOf = ({ colours }: Look, theme: Theme): Palette | undefined =>
  colours?.[theme] ?? colours?.light ?? colours?.dark;

/** Whether white reads better on it than black. */
export const isDark = (shade: string): boolean =>
  colord(shade).contrast('#fff') > colord(shade).contrast('#000');

/** WCAG's level AA for plain text. */
const leastContrast = 4.5;

export function lookFaultsOf(look: WholeLook): string[] {
  const missing = assetsOf(look).filter((path) => !look.files?.[path]);
  const unmerged = assetsOf(look).filter(
    (path) => path.endsWith('.svg') && /^<{7} /m.test(atob(look.files?.[path] ?? '')),
  );
  const unreadable = Object.entries(look.colours ?? {}).flatMap(([theme, palette]) =>
    (['text', 'accent'] as const).flatMap((ink) =>
      (['background', 'surface'] as const).flatMap((paper) => {
        const contrast = palette ? colord(palette[ink]).contrast(palette[paper]) : Infinity;
        return contrast < leastContrast
          ? `In the ${theme} colours, ${ink} on ${paper} cannot be read: its contrast is ${contrast}, and must be ${leastContrast} or more.`
          : [];
      }),
    ),
  );
  return [
    ...missing.map(
      (path) => `The file ${path} is missing, empty or over ${largestAsset / 1e6} MB.`,
    ),
    ...unmerged.map((path) => `The file ${path} holds the conflict markers of a merge.`),
    ...unreadable,
  ];
}
