import { isRecord } from '../../kit/collections.ts';
import type { Control } from '../../kit/control.ts';
import { attempt, InputError } from '../../kit/errors.ts';
import { titleOf, type Registry } from '../registry.ts';
import { parted } from './fields.ts';
import type { CatalogEntry } from './layout.ts';
import { isSameModel } from './models.ts';
import { brokenPromise, disagreements, remedies, type Claim, type PackProblem } from './problem.ts';
import { deriveClaims, levelOfStage, rewardFor } from './stage.ts';

export interface ShippedStage {
  entry: CatalogEntry;
  /** The stage file's JSON, not yet validated. */
  content: unknown;
  /** The catalogue's. Another model's figures are bound to differ, so they are not compared. */
  modelVersion: string;
  /** Absent from a pack that shipped every field of its levels. */
  shippedFields?: string[];
}

/** Derives everything again from the level alone, and compares it with what shipped. */
export function checkStage(
  registry: Registry,
  { entry, content, modelVersion, shippedFields }: ShippedStage,
  control: Control,
): PackProblem[] {
  const about = (
    suite: Claim['suite'],
    claim: string,
    remedy: string = remedies.derived,
  ): Claim => ({
    suite,
    stage: entry.id,
    claim,
    remedy,
  });
  const levelClaim = about('walk', 'level', remedies.level);
  const level = attempt(() => levelOfStage(registry, content));
  if (level instanceof InputError) {
    return [brokenPromise({ ...levelClaim, unread: true }, 'a valid level', level.message)];
  }

  const kind = registry.kindNamed(level.kind);
  const shipped = isRecord(content) ? content : {};
  const openingErrors = kind.checkShippedOpening?.(level) ?? [];
  const problems: PackProblem[] = [
    ...disagreements(about('declaration', 'catalog.id'), entry.id, level.id),
    ...disagreements(about('declaration', 'catalog.kind'), entry.kind, level.kind),
    ...disagreements(about('declaration', 'catalog.title'), entry.title, titleOf(registry, level)),
    ...(shippedFields ? parted(registry, level, shippedFields).leftOut : []).map((field) =>
      brokenPromise(
        about('declaration', 'shippedFields', remedies.files),
        'only the fields that it declares',
        `The stage also has "${field}".`,
      ),
    ),
    ...kind
      .checkSolution(level, shipped.solution)
      .map((fault) => brokenPromise(about('walk', 'solution'), 'a valid solution', fault)),
    ...openingErrors.map(({ code, message }) =>
      brokenPromise(about('opening', code, remedies.level), 'a sound opening', message),
    ),
  ];

  // A fault of the opening is its own suite's, and must not keep the figures from being compared.
  const actual = deriveClaims(registry, level, control, openingErrors);
  if ('faults' in actual) {
    const faults = actual.faults.map((fault) => brokenPromise(levelClaim, 'a sound level', fault));
    return [...problems, ...faults];
  }
  if (!isSameModel(kind, modelVersion)) return problems;
  const metrics = kind.metricsByDefinition?.(level) ?? actual.metrics;
  return [
    ...problems,
    ...disagreements(about('walk', 'metrics'), shipped.metrics, metrics),
    ...disagreements(about('walk', 'rating'), shipped.rating, actual.rating),
    ...disagreements(about('walk', 'reward'), shipped.reward, rewardFor(metrics)),
    ...disagreements(about('declaration', 'catalog.rating'), entry.rating, actual.rating),
  ];
}
