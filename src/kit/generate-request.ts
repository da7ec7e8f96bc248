import { tiers } from './analysis.ts';
import { InputError } from './errors.ts';
import type { GenerateRequest, GeneratorField, PuzzleKind } from './kind.ts';
import { listed } from './words.ts';

const nouns: Record<GeneratorField['name'], string> = {
  width: 'width',
  height: 'height',
  pieces: 'number of pieces',
};

/** Throws an `InputError` for a request that asks for what the kind's generator does not take. */
export function checkGenerateRequest(
  { label, generatorFields }: Pick<PuzzleKind, 'label' | 'generatorFields'>,
  { size, pieces, tier }: GenerateRequest,
): void {
  if (tier !== undefined && !tiers.includes(tier)) {
    throw new InputError(`There is no tier "${tier}". The tiers are ${listed(tiers)}.`);
  }
  const values = { width: size?.width, height: size?.height, pieces };
  for (const name of ['width', 'height', 'pieces'] as const) {
    const value = values[name];
    if (value === undefined) continue;
    const field = generatorFields.find((candidate) => candidate.name === name);
    if (!field) {
      const refused = name === 'pieces' ? nouns.pieces : 'size';
      const taken = listed([...generatorFields.map((other) => `a ${nouns[other.name]}`), 'a tier']);
      throw new InputError(`The ${label} generator takes no ${refused}, only ${taken}.`);
    }
    if (!Number.isInteger(value) || value < field.min || value > field.max) {
      throw new InputError(
        `The ${nouns[name]} of a generated ${label} level is from ${field.min} to ${field.max}, so it cannot be ${value}.`,
      );
    }
  }
}
