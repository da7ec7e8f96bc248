import { isRecord, sortedJsonOf } from '../../kit/collections.ts';
import type { Control } from '../../kit/control.ts';
import { attempt, InputError } from '../../kit/errors.ts';
import { notLoaded } from '../absent-kind.ts';
import { titleOf, type Registry } from '../registry.ts';
import { figuresSchema, rewardOf, type Economy } from './economy.ts';
import { fieldFaultsOf, type Field } from './field-types.ts';
import { parted } from './fields.ts';
import type { CatalogEntry } from './layout.ts';
import { ageOfModel, versionFor } from './models.ts';
import { brokenPromise, disagreements, remedies, type Claim, type PackProblem } from './problem.ts';
import { deriveClaims, levelOfStage } from './stage.ts';

export interface ShippedStage {
  entry: CatalogEntry;
  /** The stage file's JSON, not yet validated. */
  content: unknown;
  /** The catalogue's. Another model's figures are bound to differ, so they are taken as they shipped. */
  modelVersion: string;
  economy: Economy;
  budget?: number;
  /** Absent from a pack that shipped every field of its levels. */
  shippedFields?: string[];
  fields?: Field[];
  hasWalks?: boolean;
}

/** Derives everything again from the level alone, and compares it with what shipped. */
export function checkStage(
  registry: Registry,
  {
    entry,
    content,
    modelVersion,
    economy,
    shippedFields,
    budget,
    fields = [],
    hasWalks,
  }: ShippedStage,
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
  if (kind.isAbsent)
    return [
      brokenPromise(
        about('walk', 'kind', 'Load the kind, and check again.'),
        'a level that can be proven',
        notLoaded(kind.name),
      ),
    ];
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
    ...[
      ...fields
        .filter(({ name }) => level[name] === undefined)
        .map(({ name }) => `The stage lacks "${name}".`),
      ...fieldFaultsOf(level, fields),
    ].map((fault) =>
      brokenPromise(about('declaration', 'fields', remedies.level), 'its typed fields', fault),
    ),
    ...kind
      .checkSolution(level, shipped.solution)
      .map((fault) => brokenPromise(about('walk', 'solution'), 'a valid solution', fault)),
    ...openingErrors.map(({ code, message }) =>
      brokenPromise(about('opening', code, remedies.level), 'a sound opening', message),
    ),
  ];

  // A fault of the opening is its own suite's, and must not keep the figures from being compared.
  const actual = deriveClaims(
    registry,
    level,
    { control, budget, known: shipped.solution, withWalk: hasWalks },
    openingErrors,
  );
  if ('faults' in actual) {
    const faults = actual.faults.map((fault) => brokenPromise(levelClaim, 'a sound level', fault));
    return [...problems, ...faults];
  }
  const age = ageOfModel(kind, modelVersion);
  if (age === 'unknown') return problems;
  const taken = age === 'same' ? actual : figuresSchema.safeParse(shipped).data;
  if (!taken) {
    const finding = 'The stage lacks its rating or its metrics.';
    return [...problems, brokenPromise(about('walk', 'rating'), 'a rated stage', finding)];
  }
  const metrics = kind.metricsByDefinition?.(level) ?? taken.metrics;
  const rating = { ...taken.rating, modelVersion: versionFor(kind, modelVersion) };
  const { playtest, overall = 0 } = level.ratedAs ?? {};
  const isWalkShipped = !('walk' in level);
  const isBeyondRuns = playtest && (overall < playtest.low || overall > playtest.high);
  return [
    ...problems,
    ...disagreements(about('walk', 'metrics'), shipped.metrics, metrics),
    ...disagreements(about('walk', 'rating'), shipped.rating, rating),
    ...(age === 'same' &&
    sortedJsonOf(actual.walk) !== sortedJsonOf(isWalkShipped ? shipped.walk : undefined)
      ? [
          brokenPromise(
            about('walk', 'walk'),
            hasWalks ? "the level's walk" : 'no walk',
            'The stage has another.',
          ),
        ]
      : []),
    ...(isBeyondRuns
      ? [
          brokenPromise(
            about('walk', 'ratedAs'),
            'a rating from playtests',
            `The runs showed ${playtest.low} to ${playtest.high}, and not ${overall}.`,
          ),
        ]
      : []),
    ...disagreements(
      about('walk', 'reward'),
      shipped.reward,
      rewardOf(economy, entry.id, { metrics, rating }),
    ),
    ...disagreements(about('declaration', 'catalog.rating'), entry.rating, rating),
    ...(age === 'same'
      ? disagreements(
          about('walk', 'catalog.techniques'),
          entry.techniques?.join(', '),
          actual.techniques.join(', '),
        )
      : []),
  ];
}
