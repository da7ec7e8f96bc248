/** The files that make a pack's folder a game. The game itself is `levelproof/player`. */
import { packFileText, type Brand } from './layout.ts';

export const brandSource = 'src/brand.js';
/** The export writes the player and the test suites here, so that no registry is asked for them. */
export const packageFolder = 'vendor/levelproof';
export const packageAddress = `file:${packageFolder}`;

export const identityOf = ({ id, name, content, look }: Brand): Brand => ({
  id,
  name,
  content,
  ...(look && { look }),
});

/** A service worker must be served from beside its page. */
export const offlineWorker = 'offline.js';

/** Each file's text by its path, with `/` between folders. */
export function shellFilesOf(
  brand: Brand,
  kinds: readonly { name: string; script: string }[] = [],
): Record<string, string> {
  const { id, name } = brand;
  const paths = kinds.map((kind) => `'../kinds/${kind.name}.js'`);
  const loaders = kinds.map((kind, index) => `${kind.name}: () => import(${paths[index]})`);
  return {
    ...Object.fromEntries(
      kinds.map((kind) => [`kinds/${kind.name}.js`, `export default ${kind.script}\n`]),
    ),
    [brandSource]: `export const brand = ${JSON.stringify(identityOf(brand), null, 2)};\n`,
    'src/main.jsx': `import { mountGame } from 'levelproof/player';
import { brand } from './brand.js';

mountGame(brand, { worksOffline: import.meta.env.PROD${kinds[0] ? `, kinds: { ${loaders.join(', ')} }` : ''} });
`,
    'test/game.test.js': `import { describeGameShell } from 'levelproof/testing';

describeGameShell(import.meta.url${kinds[0] ? `, { kinds: [${paths.join(', ')}] }` : ''});
`,
    'package.json': packFileText({
      name: packageNameOf(id),
      private: true,
      type: 'module',
      scripts: { dev: 'vite', build: 'vite build --base ./', test: 'vitest run' },
      dependencies: { levelproof: packageAddress },
      devDependencies: { vite: '^8.0.0', vitest: '^4.1.0' },
    }),
    'index.html': `<!doctype html>
<html lang="${escapeHtml(brand.look?.language ?? 'en')}">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <link rel="icon" href="data:," />
    <title>${escapeHtml(name)}</title>
  </head>
  <body>
    <div id="root"></div>
    <script type="module" src="/src/main.jsx"></script>
  </body>
</html>
`,
    '.gitignore': 'node_modules/\ndist/\n',
    '.gitattributes': '# The catalogue has checksums of these exact bytes.\n*.json -text\n',
  };
}

function packageNameOf(id: string): string {
  const words = id.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return [...words, 'game'].join('-').slice(0, 214);
}

/** `%` is escaped too, as Vite reads `%NAME%` in a page as a variable. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"'%]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
