import { groupedBy, sortedJsonOf } from '../../kit/collections.ts';
import { counted } from '../../kit/words.ts';
import type { Registry } from '../registry.ts';
import { hintPricesOf, mostStars, usualEconomies } from './economy.ts';
import { stageSchemaOf } from './field-types.ts';
import { catalogFile, isHousekeeping, type Brand, type Catalog } from './layout.ts';
import { checkModels } from './models.ts';
import { brokenPromise, disagreements, remedies, type Claim, type PackProblem } from './problem.ts';

/** Whether the brand, the catalogue and the `files` beside it agree on which stages there are. */
export function checkDeclaration(
  registry: Registry,
  brand: Brand,
  catalog: Catalog,
  files: readonly string[],
): PackProblem[] {
  const { stages } = catalog;
  const about = (claim: string, remedy: string, stage: string | null = null): Claim => ({
    suite: 'declaration',
    stage,
    claim,
    remedy,
  });
  const problems = disagreements(
    about('stageCount', remedies.files),
    brand.content.stageCount,
    stages.length,
  );

  if (stages.length === 0) {
    const claim = about('stages', 'Add a level in Levelproof and export again.');
    problems.push(brokenPromise(claim, 'at least one stage', 'The pack has no stages.'));
  }
  problems.push(...checkModels(registry, catalog));
  const { chapters, fields, stageSchema, economy, hintPrices, topScore } = catalog;
  // A pack from before hints cost coins claims none of these.
  if (economy ?? hintPrices ?? topScore) {
    problems.push(
      ...disagreements(
        about('hintPrices', remedies.derived),
        hintPrices,
        hintPricesOf(economy ?? usualEconomies.load),
      ),
      ...disagreements(about('topScore', remedies.derived), topScore, mostStars * stages.length),
    );
  }
  const inChapters = chapters?.flatMap((chapter) => chapter.stages);
  if (inChapters && sortedJsonOf(inChapters) !== sortedJsonOf(stages.map(({ id }) => id))) {
    const finding = 'Its chapters do not hold its stages in their order.';
    problems.push(
      brokenPromise(about('chapters', remedies.files), 'each stage in one chapter', finding),
    );
  }
  if (sortedJsonOf(stageSchema) !== sortedJsonOf(fields && stageSchemaOf(fields))) {
    const finding = 'Its `stageSchema` describes other fields than `fields` does.';
    problems.push(
      brokenPromise(about('stageSchema', remedies.files), 'a schema of its fields', finding),
    );
  }
  for (const field of ['id', 'file'] as const) {
    for (const repeats of groupedBy(stages, (entry) => entry[field])) {
      if (repeats.length === 1) continue;
      const [entry] = repeats;
      const finding = `The catalogue lists "${entry[field]}" ${counted(repeats.length, 'time')}.`;
      const claim = about(field, remedies.files, entry.id);
      problems.push(brokenPromise(claim, 'each stage once', finding));
    }
  }
  for (const file of strayFiles(catalog, files)) {
    const claim = about('files', 'Remove the file, or import it in Levelproof and export again.');
    const finding = `"${file}" is among the stages, but not in the catalogue.`;
    problems.push(brokenPromise(claim, 'only the stages that it lists', finding));
  }
  return problems;
}

export function strayFiles({ stages }: Catalog, files: readonly string[]): string[] {
  const known = new Set([catalogFile, ...stages.map(({ file }) => file)]);
  return files.filter((file) => !known.has(file) && !isHousekeeping(file));
}
