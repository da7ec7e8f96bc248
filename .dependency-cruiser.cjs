/** What each folder of src/ may import besides itself. */
const MAY_IMPORT = {
  engine: [],
  host: ['engine'],
  player: ['engine'],
  ipc: ['engine'],
  main: ['host', 'engine', 'ipc'],
  preload: ['ipc'],
  renderer: ['player', 'engine', 'ipc'],
  cli: ['host', 'engine'],
  testing: ['host', 'engine'],
};

const TESTS = '\\.test\\.tsx?$|/test-support/';
const folders = (...names) => `^src/(${names.join('|')})/`;
const packages = (...names) => `(^|/)node_modules/(@types/)?(${names.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
      forbid(
        `${folder}-imports-one-way`,
        { path: folders(folder) },
        {
          dependencyTypes: ['local'],
          pathNot: [folders(folder, ...allowed), '^(resources|fixtures)/', '^package\\.json$'],
        },
      ),
    ),
    forbid(
      'every-folder-has-a-rule',
      { path: '^src/', pathNot: folders(...Object.keys(MAY_IMPORT)) },
      {},
    ),
    forbid(
      'no-node-in-portable-code',
      { path: folders('engine', 'player', 'ipc', 'renderer', 'preload'), pathNot: TESTS },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'electron-only-in-main-and-preload',
      { path: '^src/', pathNot: folders('main', 'preload') },
      { path: packages('electron') },
    ),
    forbid(
      'react-only-in-views',
      { path: '^src/', pathNot: folders('renderer', 'player') },
      { path: packages('react', 'react-[^/]+', 'lucide-react') },
    ),
    // It crashes Node 20, on which the command and the library run.
    forbid(
      'sqlite-only-in-main',
      { path: '^src/', pathNot: folders('main') },
      { path: packages('better-sqlite3') },
    ),
    // These are not bundled, so what they import must be installed with the package.
    forbid(
      'no-dev-dependency-in-the-library',
      { path: folders('engine', 'host', 'cli'), pathNot: TESTS },
      { dependencyTypes: ['npm-dev', 'npm-no-pkg'], dependencyTypesNot: ['type-only'] },
    ),
    forbid('no-test-code-in-the-product', { path: '^src/', pathNot: TESTS }, { path: TESTS }),
    // Types are erased, so only a cycle of values can break loading.
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('no-unresolved', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
