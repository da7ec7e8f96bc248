// Rebuilds the table behind a kind's ratings: `npm run reference -- [KIND...]`, all by default.
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';
import { registry } from '../src/kinds/index.ts';
import { referenceTableOf } from '../src/kit/rating.ts';

const names = registry.kinds.filter((kind) => kind.referenceLibrary).map(({ name }) => name);
const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : names) {
  if (!names.includes(name)) {
    console.error(`No kind "${name}" has a table. These do: ${names.join(', ')}.`);
    process.exit(2);
  }
  const kind = registry.kindNamed(name);
  const table = referenceTableOf(kind.referenceLibrary?.() ?? []);
  const filepath = fileURLToPath(new URL(`../src/kinds/${name}/reference.ts`, import.meta.url));
  const source = `// Written by \`npm run reference\`. A change to this table needs a new version of the model.
    export const reference: readonly number[] = ${JSON.stringify(table)};`;
  await writeFile(filepath, await format(source, { ...(await resolveConfig(filepath)), filepath }));
  console.error(`Wrote ${filepath}`);
}
