import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { scratchFolder } from '../host/test-support/fixtures.ts';
import { solverKind } from '../kit/index.ts';
import { describeKind } from '../testing/kind.ts';
import { levelproof } from './test-support/levelproof.ts';

const binairoSource = readFileSync('examples/binairo/index.js', 'utf8');
const binairo = ['--kind', 'examples/binairo'];

function written(name, text) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return path;
}

test('a kind runs only when it is named, and without it its levels are kept whole', async () => {
  const made = await levelproof([...binairo, 'generate', 'binairo', '--count', '2', '--seed', 'a']);
  const [levels, pack, source] = [
    written('levels.jsonl', made.stdout),
    scratchFolder(),
    scratchFolder(),
  ];
  expect((await levelproof(['build', levels, '--out', pack, ...binairo])).status).toBe(0);
  expect((await levelproof([...binairo, 'check', pack])).status).toBe(0);

  const isValid = new Ajv({ strict: false }).compile(
    JSON.parse((await levelproof([...binairo, 'schema', 'level'])).stdout),
  );
  expect([['01'], ['02']].map((grid) => isValid({ kind: 'binairo', grid }))).toEqual([true, false]);

  const unnamed = await levelproof(['check', pack]);
  expect([unnamed.status, unnamed.stdout + unnamed.stderr]).toEqual([
    1,
    expect.stringContaining('The kind "binairo" is not loaded'),
  ]);
  expect((await levelproof(['source', pack, '--out', source])).status).toBe(0);
  const again = join(scratchFolder(), 'again');
  expect([(await levelproof(['build', source, '--out', again])).status, existsSync(again)]).toEqual(
    [1, false],
  );
  await levelproof([...binairo, 'build', source, '--out', again]);
  const catalogOf = (folder) =>
    JSON.parse(readFileSync(join(folder, 'public/stages/catalog.json'), 'utf8'));
  expect(catalogOf(again)).toEqual(catalogOf(pack));
});

/** Find the factor of a number, if it has one. 13 throws, and 17 never ends. */
const factors = `import { solverKind } from 'levelproof/kit';
const forEver = (depth: number): number => (depth > 99 ? 0 : forEver(depth + 1) + forEver(depth + 1));
export default solverKind({
  name: 'factor', label: 'Factor', goal: 'Find the factor.', example: { number: 4 },
  solve({ number }) {
    if (number === 13) throw new TypeError('Unlucky.');
    if (number === 17) forEver(0);
    return { solutions: [2, 3, 5].filter((it) => number % it === 0), difficulty: number / 5 };
  },
  check: ({ number }, factor) => (number % factor === 0 ? [] : ['It does not divide.']),
});`;

test('a kind with its own solver ships, and one that throws or hangs is named and spoils no other level', async () => {
  const kind = ['--kind', written('factor.ts', factors)];
  const levelsOf = (...numbers) =>
    written('levels.json', JSON.stringify(numbers.map((number) => ({ kind: 'factor', number }))));
  const pack = scratchFolder();
  expect(
    (await levelproof([...kind, 'build', levelsOf(25, 4, 9), '--order', 'campaign', '--out', pack]))
      .status,
  ).toBe(0);
  expect((await levelproof([...kind, 'check', pack])).status).toBe(0);

  const { status, stdout } = await levelproof([...kind, 'analyse', levelsOf(13, 17, 9), '--json']);
  expect([
    status,
    ...stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).findings[0]?.message ?? 'Sound'),
  ]).toEqual([
    1,
    'The kind "factor" failed. In `solve`: Unlucky.',
    'The kind "factor" failed. In `solve`: It ran for 5 seconds with no sign of ending.',
    'Sound',
  ]);
});

test.each([
  ['export default 1', 'default export'],
  ['import "node:fs"', 'also runs in a browser'],
  [
    'import { gridKind } from "levelproof/kit"; export default gridKind({ name: "a" })',
    'in "label"',
  ],
  [binairoSource.replace('least: 1, most: 2', 'min: 1, max: 2'), 'rule "No Three": A count takes'],
  [binairoSource.replace('isTurnable', 'turnable'), 'turnable'],
  [binairoSource.replace(/art: \[.*disc.*\]/, "art: 'O'"), 'values[0].art'],
  [factors.replace("'factor'", "'tents'"), 'a kind "tents" already'],
])('a file that is no kind is refused (%#)', async (text, cause) => {
  const { status, stderr } = await levelproof(['--kind', written('kind.ts', text), 'check', '.']);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

describeKind(
  solverKind({
    ...{ name: 'root', label: 'Root', goal: 'Find the root.', example: { square: 9 } },
    solve: ({ square }) => ({
      solutions: [Math.sqrt(square)].filter(Number.isInteger),
      difficulty: 1,
    }),
    check: ({ square }, root) => (root * root === square ? [] : ['No root.']),
  }),
  { levels: [{ square: 8 }, { square: 16 }], candidatesOf: () => Array(20).keys() },
);
