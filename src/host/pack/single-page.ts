/** A pack and the player as one HTML file, which needs no server and no network. */
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { parseJson } from '../../core/formats/json-syntax.ts';
import {
  brandFile,
  brandSchema,
  catalogFile,
  embeddedPackId,
  studioKindsName,
  packFileText,
  publicFolder,
  staysInside,
  type EmbeddedPack,
} from '../../core/pack/layout.ts';
import { wholeLookSchema, withoutFiles } from '../../core/pack/look.ts';
import { escapeHtml } from '../../core/pack/shell.ts';
import { attempt, InputError } from '../../kit/errors.ts';
import { builtFolder, causeOf, jsonOf, readInside } from '../files.ts';
import { namedKindsOf } from '../kinds/inherited.ts';
import { writeLookFiles } from './look-files.ts';
import { openPack, type PackFolder } from './pack-folder.ts';
import { stagesIn } from './pack-swap.ts';
import { withScratchFolder } from './pack-zip.ts';

const packOpening = `<script type="application/json" id="${embeddedPackId}">`;
const embeddedSchema = z.object({
  isForPlayers: z.boolean().optional(),
  brand: brandSchema.extend({ look: wholeLookSchema.optional() }),
  files: z.array(z.tuple([z.string().refine(staysInside), z.unknown()])),
});

/** The `pagePlayer` of the command and of the app. Tests of the sources pass a script of their own. */
export function builtPlayer(): string {
  try {
    return readFileSync(join(builtFolder, 'page/index.js'), 'utf8');
  } catch (error) {
    throw new InputError(`The player cannot be read: run \`npm run build\`. ${causeOf(error)}`);
  }
}

/** The player starts by itself when it finds a pack in its page. */
export function singlePageOf(packFolder: string, pagePlayer: string, isForPlayers = false): string {
  const opened = openPack(packFolder);
  const pack = { ...embed(opened), ...(isForPlayers && { isForPlayers }) };
  const own = namedKindsOf(opened.catalog.stages).map(
    ({ name, script }) => `["${name}", ${script}]`,
  );
  const script = inlineScriptOf(
    (own[0] ? `globalThis.${studioKindsName} = [${own}];\n` : '') + pagePlayer,
  );
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`,
    "style-src 'unsafe-inline'",
    'img-src data:',
    'font-src data:',
    'worker-src blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="${escapeHtml(pack.brand.look?.language ?? 'en')}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${escapeHtml(pack.brand.name)}</title>
</head>
<body>
<div id="root"><noscript>This game needs JavaScript.</noscript></div>
${packOpening}${JSON.stringify(pack).replaceAll('<', '\\u003c')}</script>
<script type="module">${script}</script>
</body>
</html>
`;
}

function packIn(page: string): z.infer<typeof embeddedSchema> | undefined {
  const json = page.split(packOpening).at(1)?.split('</script>')[0] ?? '';
  return embeddedSchema.safeParse(attempt(() => parseJson(json))).data;
}

export function holdsPageForPlayers(path: string): boolean {
  return existsSync(path) && packIn(readFileSync(path, 'utf8'))?.isForPlayers === true;
}

export const isPage = (bytes: Buffer): boolean => bytes.includes(packOpening);

/** Lends `use` a folder with the pack of an exported page, or none if the text holds no pack. */
export function withPagePack<T>(page: string, use: (folder?: string) => Promise<T>): Promise<T> {
  const pack = packIn(page);
  if (!pack) return use();
  return withScratchFolder((folder) => {
    unpack(pack, folder);
    return use(folder);
  });
}

function unpack(pack: z.infer<typeof embeddedSchema>, folder: string): void {
  const { look } = pack.brand;
  writeFileSync(
    join(folder, brandFile),
    packFileText({ ...pack.brand, look: look && withoutFiles(look) }),
  );
  writeLookFiles(join(folder, publicFolder), look);
  mkdirSync(stagesIn(folder), { recursive: true });
  for (const [file, content] of pack.files) {
    writeFileSync(join(stagesIn(folder), file), packFileText(content));
  }
}

function embed({ brand, catalog, stagesFolder, look }: PackFolder): EmbeddedPack {
  const stages = catalog.stages.map(({ file }): [string, unknown] => {
    try {
      return [file, jsonOf(readInside(stagesFolder, file))];
    } catch (error) {
      throw new InputError(`${join(stagesFolder, file)}: ${causeOf(error)}`);
    }
  });
  return { brand: { ...brand, look }, files: [[catalogFile, catalog], ...stages] };
}

/** The same program, without what an HTML parser would change or take for the script's end. */
function inlineScriptOf(code: string): string {
  return code
    .replace(/<(?=\/script|!--)/gi, '\\x3c')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\0', '\\x00');
}
