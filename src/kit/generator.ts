/** The options that a kind's generator takes beside a brief, and the check of a request. */
import { tiers } from './analysis.ts';
import { groupedBy } from './collections.ts';
import type { Brief } from './design/brief.ts';
import { InputError } from './errors.ts';
import type { GridSize } from './grid.ts';
import { listed } from './words.ts';

/** The value of each option, by its name. */
export type OptionValues = Record<string, unknown>;

export type GenerateRequest<Options = OptionValues> = Options & Brief;

/** Something that a kind's generator takes. Kinds that share a name must give it one form. */
export interface GeneratorOption {
  /** Its key in a request, and its flag in the command. */
  name: string;
  /** What messages call it, such as "number of pieces". */
  noun: string;
  /** The option's value is a number if it has one field, and else a number for each field's name. */
  fields: readonly NumberField[];
  /** In place of fields: its value is one of these or, with `isList`, any of them. */
  choices?: readonly string[];
  /** What the app calls each choice. It then offers only those. */
  labels?: Readonly<Record<string, string>>;
  isList?: boolean;
  /** Unless it is asked for, the generator chooses for itself. */
  isOptional?: boolean;
  /** It follows from the level that is being completed, or is only for such a level. */
  only?: 'fresh' | 'from';
  /** How the command shows and reads it. With no `parse`, it is a choice or a whole number. */
  argument: { placeholder: string; help: string; parse?(text: string): unknown };
}

export interface NumberField {
  name: string;
  min: number;
  max: number;
  usual: number;
  /** It is a multiple of this. */
  step?: number;
}

interface OptionsOwner {
  label: string;
  generatorOptions: readonly GeneratorOption[];
}

/** Throws an `InputError` for a value out of range, or for an option that only others of `kinds` take. */
export function checkGenerateRequest(
  kind: OptionsOwner,
  request: GenerateRequest,
  kinds: readonly OptionsOwner[] = [kind],
): void {
  const { label, generatorOptions } = kind;
  if (request.tier !== undefined && !tiers.includes(request.tier)) {
    throw new InputError(`There is no tier "${request.tier}". The tiers are ${listed(tiers)}.`);
  }
  for (const { name, noun } of optionsAmong(kinds)) {
    const value = request[name];
    if (value === undefined || value === null) continue;
    const option = generatorOptions.find((own) => own.name === name);
    if (!option) {
      const taken = generatorOptions
        .filter((own) => !own.isOptional)
        .flatMap((own) => (own.choices ? own.noun : own.fields.map((it) => nounOf(own, it))));
      const only = listed([...taken, 'tier'].map((other) => `a ${other}`));
      throw new InputError(`The ${label} generator takes no ${noun}, only ${only}.`);
    }
    if (option.only && (option.only === 'from') !== (request.from !== undefined)) {
      throw new InputError(
        request.from
          ? `A level that is completed keeps its own ${noun}.`
          : `The ${noun} is only for a level that is completed.`,
      );
    }
    const { choices, isList } = option;
    const stray =
      choices &&
      (isList && Array.isArray(value) ? value : [value]).find((each) => !choices.includes(each));
    if (choices && stray !== undefined) {
      throw new InputError(
        `The ${noun} of a generated ${label} level cannot be "${stray}". There are ${listed(choices)}.`,
      );
    }
    for (const field of option.fields) {
      const number = option.fields.length > 1 ? Object(value)[field.name] : value;
      if (Number.isInteger(number) && number >= field.min && number <= field.max) continue;
      throw new InputError(
        `The ${nounOf(option, field)} of a generated ${label} level is from ${field.min} to ${field.max}, so it cannot be ${number}.`,
      );
    }
  }
}

function nounOf({ noun, fields }: GeneratorOption, field: NumberField): string {
  return fields.length > 1 ? field.name : noun;
}

/** The options that any of `kinds` takes, each name once. */
export function optionsAmong(kinds: readonly OptionsOwner[]): GeneratorOption[] {
  const all = kinds.flatMap(({ generatorOptions }) => generatorOptions);
  return groupedBy(all, ({ name }) => name).map(([first]) => first);
}

/** The values for a request in which each field has the number that `numberOf` gives it. */
export function optionValuesOf(
  options: readonly GeneratorOption[],
  numberOf: (field: NumberField) => number,
): Record<string, number | Record<string, number>> {
  const valueOf = ({ fields }: GeneratorOption): number | Record<string, number> =>
    fields.length > 1
      ? Object.fromEntries(fields.map((field) => [field.name, numberOf(field)]))
      : numberOf(fields[0]);
  return Object.fromEntries(
    options
      .filter(({ fields, isOptional }) => fields.length > 0 && !isOptional)
      .map((option) => [option.name, valueOf(option)]),
  );
}

/** The option `size`, for a kind whose board has a width and a height. */
export function sizeOption(side: Omit<NumberField, 'name'>): GeneratorOption {
  const parse = (text: string): GridSize => {
    const match = /^(\d+)(?:[x×](\d+))?$/i.exec(text);
    if (match) return { width: Number(match[1]), height: Number(match[2] ?? match[1]) };
    throw new InputError('It must be a width and a height, such as 12x8.');
  };
  return {
    name: 'size',
    only: 'fresh',
    noun: 'size',
    fields: ['width', 'height'].map((name) => ({ name, ...side })),
    argument: { placeholder: 'WxH', help: 'the width and height, such as 12x8', parse },
  };
}

/** The words of a plan for a board of `size`. The tier that was asked for is common at `usual`. */
export function sizeWording(
  label: string,
  size: GridSize,
  usual: GridSize,
): { subject: string; advice: { untiered: string; tiered: string } } {
  return {
    subject: `${size.width}×${size.height} ${label} level`,
    advice: { untiered: 'another size', tiered: `a size nearer ${usual.width}×${usual.height}` },
  };
}

/** What the first `count` tries that succeed give. */
export function firstSuccesses<T>(count: number, tryOnce: () => T | undefined): T[] {
  const successes: T[] = [];
  while (successes.length < count) {
    const outcome = tryOnce();
    if (outcome !== undefined) successes.push(outcome);
  }
  return successes;
}
