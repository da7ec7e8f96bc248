/**
 * Builds the game twice: as `levelproof/player`, in parts that a shell loads as it needs them, and
 * with `--mode page` as the one script of a single page.
 */
import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { build, defineConfig, type Plugin, type Rolldown } from 'vite';
import { licenceList } from './scripts/setup/notices.mjs';
import { folders, root } from './scripts/setup/project.mjs';

// The first with light-dark(), on which the theme rests.
const target = ['chrome123', 'firefox120', 'safari17.5'];

function stylesInside(): Plugin {
  return {
    name: 'styles-inside',
    enforce: 'post',
    generateBundle(_, bundle) {
      const styles = bundle['index.css'];
      const script = Object.values(bundle).find(
        (it) => it.type === 'chunk' && it.code.includes('BUILT_STYLES'),
      );
      if (script?.type !== 'chunk' || styles?.type !== 'asset') this.error('A file is missing.');
      const text = JSON.stringify(Buffer.from(styles.source).toString());
      script.code = script.code.replace('BUILT_STYLES', () => text);
      delete bundle['index.css'];
    },
  };
}

/** A worker travels as text, since a shell bundles the player again and a page has no other files. */
function hintScripts(): Plugin {
  const from = (path: string): string => JSON.stringify(join(root, 'src', path));
  function entryOf(name: string): string {
    const serve = `import { serveHints } from ${from('player/game/serve-hints.ts')};`;
    const studio = `import { embeddedScripts, kindOf } from ${from('core/studio-kind.ts')};
      const own = [...embeddedScripts().values()].map(kindOf);`;
    if (name === 'studio') return `${serve} ${studio} serveHints(own);`;
    if (name === 'all')
      return `${serve} ${studio} import { registry } from ${from('kinds/index.ts')}; serveHints([...registry.kinds, ...own]);`;
    return `${serve} import { ${name} } from ${from(`kinds/${name}/index.ts`)}; serveHints([${name}]);`;
  }
  return {
    name: 'hint-scripts',
    resolveId: (id) =>
      id.startsWith('virtual:hints/') ? `\0${id.slice('virtual:hints/'.length)}-hints` : null,
    async load(id) {
      const name = /^\0(\w+)-hints$/.exec(id)?.[1];
      if (!name) return null;
      const entry: Plugin = {
        name: 'entry',
        resolveId: (it) => (it === 'entry' ? it : null),
        load: (it) => (it === 'entry' ? entryOf(name) : null),
      };
      const { output } = (await build({
        ...{ configFile: false, publicDir: false, logLevel: 'warn', plugins: [entry] },
        build: {
          target,
          write: false,
          reportCompressedSize: false,
          rolldownOptions: { input: 'entry', output: { format: 'iife' } },
        },
      })) as Rolldown.RolldownOutput;
      return `export default ${JSON.stringify(output[0].code)};`;
    },
  };
}

export default defineConfig(({ mode }) => ({
  plugins: [react(), hintScripts(), stylesInside()],
  define: { 'process.env.NODE_ENV': '"production"' },
  publicDir: false,
  build: {
    outDir: `${folders.app}/library/${mode === 'page' ? 'page' : 'player'}`,
    target,
    license: licenceList,
    reportCompressedSize: false,
    lib: {
      entry:
        mode === 'page'
          ? { index: 'src/player/page.ts' }
          : { index: 'src/player/index.ts', offline: 'src/player/offline.ts' },
      formats: ['es'],
      cssFileName: 'index',
    },
    rolldownOptions: { output: { minify: true, chunkFileNames: 'parts/[name].js' } },
  },
}));
