/** Builds `levelproof/player` as one file that imports nothing. */
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { licenceList } from './scripts/setup/notices.mjs';
import { folders } from './scripts/setup/project.mjs';

function stylesInside(): Plugin {
  return {
    name: 'styles-inside',
    enforce: 'post',
    generateBundle(_, bundle) {
      const { 'index.js': script, 'index.css': styles } = bundle;
      if (script?.type !== 'chunk' || styles?.type !== 'asset') this.error('A file is missing.');
      const text = JSON.stringify(Buffer.from(styles.source).toString());
      script.code = script.code.replace('BUILT_STYLES', () => text);
      delete bundle['index.css'];
    },
  };
}

export default defineConfig({
  plugins: [react(), stylesInside()],
  define: { 'process.env.NODE_ENV': '"production"' },
  publicDir: false,
  build: {
    outDir: `${folders.app}/library/player`,
    // The first with light-dark(), on which the theme rests.
    target: ['chrome123', 'firefox120', 'safari17.5'],
    license: licenceList,
    reportCompressedSize: false,
    lib: { entry: 'src/player/index.ts', formats: ['es'], fileName: 'index', cssFileName: 'index' },
    rolldownOptions: { output: { minify: true } },
  },
});
