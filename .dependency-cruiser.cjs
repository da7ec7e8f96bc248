/** What each folder of src/ may import besides itself. `lists` are the files at the top of kinds/. */
const MAY_IMPORT = {
  kit: [],
  kinds: ['kit', 'core/registry'],
  core: ['kit'],
  engine: ['kit', 'lists'],
  host: ['kit', 'core', 'lists'],
  protocol: ['kit', 'kinds/stack', 'host', 'ipc', 'main', 'renderer', 'cli/terminal'],
  player: ['kit', 'core', 'lists'],
  ipc: ['kit', 'core', 'protocol'],
  main: ['kit', 'core', 'lists', 'host', 'ipc', 'protocol'],
  preload: ['ipc'],
  renderer: ['kit', 'core', 'lists', 'player', 'ipc', 'protocol'],
  cli: ['kit', 'core', 'lists', 'host', 'protocol'],
  testing: ['kit', 'core', 'host'],
};

const TESTS = '\\.test\\.tsx?$|/test-support/';
const LISTS = '^src/kinds/[^/]+$';
const VIEWS = '^src/(kit/ui|kinds/[^/]+/(play|editor)|protocol/view|player|renderer)/';
const EDITORS = '^src/(kit/ui/(editor|actions|controls)|kinds/[^/]+/editor|renderer)/';
const NODE = '^src/(host|main|cli|testing|protocol/(node|main))/';
const folders = (...names) => `^src/(${names.join('|')})[/.]`;
const packages = (...names) => `(^|/)node_modules/(@types/)?(${names.join('|')})/`;
const forbid = (name, from, to) => ({
  name,
  severity: 'error',
  from: { ...from, pathNot: [TESTS, ...[from.pathNot ?? []].flat()] },
  to,
});

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
      forbid(
        `${folder}-imports-one-way`,
        { path: folders(folder) },
        {
          dependencyTypes: ['local'],
          pathNot: [
            folders(folder, ...allowed),
            ...(allowed.includes('lists') ? [LISTS] : []),
            '^resources/',
            '^package\\.json$',
          ],
        },
      ),
    ),
    forbid(
      'every-folder-has-a-rule',
      { path: '^src/', pathNot: folders(...Object.keys(MAY_IMPORT)) },
      {},
    ),
    forbid(
      'a-kind-sees-only-the-kit',
      { path: '^src/kinds/([^/]+)/' },
      { path: '^src/', pathNot: ['^src/kit/', '^src/kinds/$1/'] },
    ),
    forbid(
      'the-player-is-given-its-kinds',
      { path: '^src/player/', pathNot: '/(index|page)\\.ts$' },
      { path: LISTS },
    ),
    forbid(
      'no-view-in-the-logic',
      { path: '^src/', pathNot: [VIEWS, '-views\\.ts$'] },
      { path: [VIEWS, '-views\\.ts$', packages('react', 'react-[^/]+', 'lucide-react')] },
    ),
    forbid(
      'no-editor-in-a-game',
      { path: '^src/player/(index|page)\\.ts$' },
      { path: EDITORS, reachable: true },
    ),
    forbid(
      'no-node-in-portable-code',
      { path: '^src/', pathNot: NODE },
      { dependencyTypes: ['core'] },
    ),
    forbid('no-node-code-in-portable-code', { path: '^src/', pathNot: NODE }, { path: NODE }),
    forbid(
      'electron-only-in-main-and-preload',
      { path: '^src/', pathNot: folders('main', 'preload', 'protocol/main') },
      { path: packages('electron') },
    ),
    // It crashes Node 20, on which the command and the library run.
    forbid(
      'sqlite-only-in-main',
      { path: '^src/', pathNot: folders('main') },
      { path: packages('better-sqlite3') },
    ),
    forbid('no-test-code-in-the-product', { path: '^src/' }, { path: TESTS }),
    // Types are erased, so only a cycle of values can break loading.
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    {
      name: 'no-unresolved',
      severity: 'error',
      from: {},
      to: { couldNotResolve: true, pathNot: '^virtual:' },
    },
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
