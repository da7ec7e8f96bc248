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

/** Whether a pack of that `modelVersion` was rated by the model that `kind` has now. */
export function isSameModel(kind: PuzzleKind, modelVersion: string): boolean {
  return (
    modelVersion === kind.ratingModel.version || modelVersion.split(',').includes(labelOf(kind))
  );
}

/** One problem if another model rated any of the pack's kinds. */
export function checkModels(registry: Registry, { modelVersion, stages }: Catalog): PackProblem[] {
  const kinds = kindsOf(registry, stages);
  const others = kinds.filter((kind) => !isSameModel(kind, modelVersion));
  if (others.length === 0) return [];
  const actual = modelVersionOf(registry, stages);
  const figures =
    others.length === kinds.length
      ? 'Its figures'
      : `The figures of its ${listed(others.map(({ label }) => label))} stages`;
  return [
    {
      suite: 'walk',
      stage: null,
      claim: 'modelVersion',
      remedy: 'Export the pack again, or check it with the release that made it.',
      message: `The pack was rated by model "${modelVersion}", but this release has model "${actual}". ${figures} were not compared.`,
      shipped: modelVersion,
      actual,
    },
  ];
}

/** A pack with no stage of a known kind is held to the models of all. */
function kindsOf({ kinds }: Registry, stages: Stages): readonly PuzzleKind[] {
  const used = kinds.filter(({ name }) => stages.some(({ kind }) => kind === name));
  return used.length > 0 ? used : kinds;
}
