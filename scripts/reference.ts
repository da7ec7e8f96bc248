// Rebuilds the table behind a kind's ratings: `npm run reference -- [KIND...]`, all by default.
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { buildReference as fit } from '../src/kinds/fit/generator/reference-library.ts';
import { buildReference as stack } from '../src/kinds/stack/generator/reference-library.ts';
import { buildReference as tents } from '../src/kinds/tents/generator/reference-library.ts';
import type { ReferenceTable } from '../src/kit/rating.ts';

const builders = new Map<string, () => ReferenceTable>([
  ['tents', tents],
  ['fit', fit],
  ['stack', stack],
]);

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : builders.keys()) {
  const build = builders.get(name);
  if (!build) {
    console.error(`There is no kind "${name}". The kinds are: ${[...builders.keys()].join(', ')}.`);
    process.exit(2);
  }
  const filepath = fileURLToPath(new URL(`../src/kinds/${name}/reference.ts`, import.meta.url));
  const source = `// Written by \`npm run reference\`. A change to this table needs a new \`modelVersion\`.
    import type { ReferenceTable } from '../rating.ts';

    export const reference: ReferenceTable = ${JSON.stringify(build())};`;
  await writeFile(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));
  console.error(`Wrote ${filepath}`);
}
