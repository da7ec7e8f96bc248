import type { Control } from '../control.ts';
import { InputError } from '../errors.ts';
import { attempt } from '../formats/attempt.ts';
import { kindNamed } from '../registry.ts';
import type { CatalogEntry } from './layout.ts';
import { disagreements, isRecord, type Claim, type PackProblem } from './problem.ts';
import { deriveClaims, levelOfStage, titleOf } from './stage.ts';

export interface ShippedStage {
  entry: CatalogEntry;
  /** The stage file's JSON, not yet validated. */
  content: unknown;
  /** Another model's figures are bound to differ, so they are not compared. */
  sameModel: boolean;
}

/** Derives everything again from the level alone, and compares it with what shipped. */
export function checkStage(
  { entry, content, sameModel }: ShippedStage,
  control: Control,
): PackProblem[] {
  const about = (suite: Claim['suite'], claim: string): Claim => ({
    suite,
    stage: entry.id,
    claim,
  });
  const level = attempt(() => levelOfStage(content));
  if (level instanceof InputError) return [{ ...about('walk', 'level'), message: level.message }];

  const kind = kindNamed(level.kind);
  const shipped = isRecord(content) ? content : {};
  // An export fills in missing seats, so they only warn a designer. A game cannot do without them.
  const openingErrors = (kind.checkOpening?.(level) ?? []).filter(
    ({ severity, code }) => severity === 'error' || code === 'no-seat',
  );
  const problems: PackProblem[] = [
    ...disagreements(about('declaration', 'catalog.id'), entry.id, level.id),
    ...disagreements(about('declaration', 'catalog.kind'), entry.kind, level.kind),
    ...disagreements(about('declaration', 'catalog.title'), entry.title, titleOf(level)),
    ...kind
      .checkSolution(level, shipped.solution)
      .map((message) => ({ ...about('walk', 'solution'), message })),
    ...openingErrors.map(({ code, message }) => ({ ...about('opening', code), message })),
  ];

  const actual = deriveClaims(level, control);
  if ('faults' in actual) {
    const unsaid = actual.faults.filter((fault) => !problems.some((it) => it.message === fault));
    return [...problems, ...unsaid.map((message) => ({ ...about('walk', 'level'), message }))];
  }
  if (!sameModel) return problems;
  return [
    ...problems,
    ...disagreements(about('walk', 'metrics'), shipped.metrics, actual.metrics),
    ...disagreements(about('walk', 'rating'), shipped.rating, actual.rating),
    ...disagreements(about('walk', 'reward'), shipped.reward, actual.reward),
    ...disagreements(about('declaration', 'catalog.rating'), entry.rating, actual.rating),
  ];
}
