/**
 * Each kind has a rating model with a version of its own, and a catalogue has one `modelVersion`.
 * That is the version itself while the pack's kinds agree, and else such as "fit:2,tents:1".
 */
import type { PuzzleKind } from '../../kit/kind.ts';
import { listed } from '../../kit/words.ts';
import type { Registry } from '../registry.ts';
import type { Catalog } from './layout.ts';
import type { PackProblem } from './problem.ts';

type Stages = readonly { kind: string }[];

const labelOf = ({ name, ratingModel }: PuzzleKind): string => `${name}:${ratingModel.version}`;

/** The `modelVersion` that this release writes for a pack of these stages. */
export function modelVersionOf(registry: Registry, stages: Stages): string {
  const kinds = kindsOf(registry, stages);
  const versions = new Set(kinds.map(({ ratingModel }) => ratingModel.version));
  return (versions.size === 1 ? [...versions] : kinds.map(labelOf).sort()).join();
}

/** The version of the model that rated a pack's stages of that kind. */
export function versionFor({ name }: PuzzleKind, modelVersion: string): string {
  const label = modelVersion.split(',').find((each) => each.startsWith(`${name}:`));
  return label?.slice(name.length + 1) ?? modelVersion;
}

/** Versions count from 1, so any below ours was released once. */
export function ageOfModel(kind: PuzzleKind, modelVersion: string): 'same' | 'earlier' | 'unknown' {
  const version = versionFor(kind, modelVersion);
  if (version === kind.ratingModel.version) return 'same';
  const isEarlier =
    /^[1-9]\d*$/.test(version) && Number(version) < Number(kind.ratingModel.version);
  return isEarlier ? 'earlier' : 'unknown';
}

/** One problem if any of the pack's kinds was rated by a model that this release has never had. */
export function checkModels(registry: Registry, { modelVersion, stages }: Catalog): PackProblem[] {
  if (kindsOf(registry, stages).every((kind) => ageOfModel(kind, modelVersion) !== 'unknown'))
    return [];
  const actual = modelVersionOf(registry, stages);
  return [
    {
      suite: 'walk',
      stage: null,
      claim: 'modelVersion',
      remedy: 'Export the pack again, or check it with the release that made it.',
      message: `The pack was rated by model "${modelVersion}", which is unknown to this release. It has model "${actual}".`,
      shipped: modelVersion,
      actual,
    },
  ];
}

/** A sentence on the figures that only an earlier model could derive, if there are any. */
export function notComparedIn(registry: Registry, { modelVersion, stages }: Catalog): string[] {
  const kinds = kindsOf(registry, stages).filter(
    (kind) => ageOfModel(kind, modelVersion) === 'earlier',
  );
  if (kinds.length === 0) return [];
  const figuresOf = (figures: string, among: readonly PuzzleKind[]): string[] =>
    among.length > 0
      ? [`the ${figures} of its ${listed(among.map(({ label }) => label))} stages`]
      : [];
  const skipped = [
    ...figuresOf('ratings', kinds),
    ...figuresOf(
      'metrics',
      kinds.filter((kind) => !kind.metricsByDefinition),
    ),
  ];
  return [
    `Not compared: ${skipped.join(', and ')}. They come from an earlier rating model, "${modelVersion}". Rewards were checked against the figures as they shipped. Export the pack again to rate it by model "${modelVersionOf(registry, stages)}".`,
  ];
}

/** An empty pack is held to the models of all. */
function kindsOf({ kinds }: Registry, stages: Stages): readonly PuzzleKind[] {
  const used = kinds.filter(({ name }) => stages.some(({ kind }) => kind === name));
  return stages.length > 0 ? used : kinds;
}
