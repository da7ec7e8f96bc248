import { modelVersion } from '../rating.ts';
import { counted } from '../words.ts';
import { catalogFile, isHousekeeping, type Brand, type Catalog } from './layout.ts';
import { disagreements, type PackProblem } from './problem.ts';

/** Whether the brand, the catalogue and the `files` beside it agree on which stages there are. */
export function checkDeclaration(
  brand: Brand,
  catalog: Catalog,
  files: readonly string[],
): PackProblem[] {
  const { stages } = catalog;
  const problems = disagreements(
    { suite: 'declaration', stage: null, claim: 'stageCount' },
    brand.content.stageCount,
    stages.length,
  );
  const report = (stage: string | null, claim: string, message: string): void => {
    problems.push({ suite: 'declaration', stage, claim, message });
  };

  if (stages.length === 0) report(null, 'stages', 'The pack has no stages.');
  if (catalog.modelVersion !== modelVersion) {
    const message =
      `The pack was rated by model "${catalog.modelVersion}", but this release has model ` +
      `"${modelVersion}". Its figures were not compared. Export the pack again.`;
    report(null, 'modelVersion', message);
  }
  for (const field of ['id', 'file'] as const) {
    for (const repeats of groupedBy(stages, (entry) => entry[field])) {
      if (repeats.length === 1) continue;
      const [entry] = repeats;
      const times = counted(repeats.length, 'time');
      report(entry.id, field, `The catalogue lists "${entry[field]}" ${times}.`);
    }
  }
  for (const file of strayFiles(catalog, files)) {
    report(null, 'files', `"${file}" is among the stages, but not in the catalogue.`);
  }
  return problems;
}

export function strayFiles({ stages }: Catalog, files: readonly string[]): string[] {
  const known = new Set([catalogFile, ...stages.map(({ file }) => file)]);
  return files.filter((file) => !known.has(file) && !isHousekeeping(file));
}

export function groupedBy<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}
