import { InputError } from '../../../kit/errors.ts';
import { sizeOption, type GeneratorOption } from '../../../kit/generator.ts';
import type { GridSize } from '../../../kit/grid.ts';
import { largestSide, type FitLevel } from '../level.ts';
import type { PieceSizes } from './partition.ts';

export type Options = {
  size?: GridSize;
  cells?: PieceSizes;
  turning?: FitLevel['turning'];
  twins?: 'any' | 'none';
  /** `own` allows only the shapes that the level being completed has. */
  shapes?: 'any' | 'own';
};

export const usualSide = 8;

function parseSizes(text: string): PieceSizes {
  const match = /^(\d+)(?:-(\d+))?$/.exec(text);
  if (match) return { smallest: Number(match[1]), largest: Number(match[2] ?? match[1]) };
  throw new InputError('It must be the cells of a piece, such as 5 or 4-6.');
}

function choiceOf(name: string, noun: string, choices: string[], help: string): GeneratorOption {
  const argument = { placeholder: choices.join('|'), help: `for Fit: ${help}` };
  return { name, noun, choices, fields: [], isOptional: true, argument };
}

export const generatorOptions: GeneratorOption[] = [
  sizeOption({ min: 2, max: largestSide, usual: usualSide }),
  {
    name: 'cells',
    noun: 'size of pieces',
    isOptional: true,
    fields: [
      { name: 'smallest', min: 1, max: 100, usual: 4 },
      { name: 'largest', min: 1, max: 100, usual: 6 },
    ],
    argument: { placeholder: 'N-M', help: 'for Fit: the cells of a piece', parse: parseSizes },
  },
  choiceOf('turning', 'turning', ['none', 'rotate', 'flip'], 'what the player may do to a piece'),
  choiceOf('twins', 'twins', ['any', 'none'], 'whether two pieces may look alike'),
  {
    ...choiceOf('shapes', 'choice of shapes', ['any', 'own'], 'only the shapes that --from has'),
    only: 'from',
  },
];
