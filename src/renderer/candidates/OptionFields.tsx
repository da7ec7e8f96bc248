import type { ReactElement } from 'react';
import { optionValuesOf, type GeneratorOption } from '../../kit/generator.ts';
import { Check } from '../../kit/ui/controls/Check.tsx';
import { NumberInput } from '../../kit/ui/controls/NumberInput.tsx';
import { capitalised } from '../../kit/words.ts';
import { Choose } from '../ui/Choose.tsx';

export type OptionValue = number | string | string[] | Record<string, number> | undefined;

interface OptionFieldsProps {
  option: GeneratorOption;
  /** It may be left to the search. */
  isOptional: boolean;
  value: OptionValue;
  onChange(value: OptionValue): void;
}

export function usualValueOf(option: GeneratorOption): OptionValue {
  return optionValuesOf([{ ...option, isOptional: false }], ({ usual }) => usual)[option.name];
}

/** The controls for one of a kind's own options. */
export function OptionFields({
  option,
  isOptional,
  value,
  onChange,
}: OptionFieldsProps): ReactElement {
  const { name, noun, fields, choices, labels, isList } = option;
  const options = labels
    ? Object.entries(labels)
    : (choices ?? []).filter((it) => it !== 'any').map((it) => [it, capitalised(it)] as const);
  if (choices && !isList) {
    return (
      <Choose
        label={capitalised(name)}
        none="As usual"
        value={value as string}
        options={options}
        onChange={onChange}
      />
    );
  }
  if (choices) {
    const chosen = (value ?? []) as string[];
    const set = (all: string[]): void => onChange(all.length > 0 ? all : undefined);
    return (
      <div className="button-row wide" role="group" aria-label={capitalised(name)}>
        {options.map(([choice, label]) => (
          <Check
            key={choice}
            label={label}
            value={chosen.includes(choice)}
            onChange={(is) => set(is ? [...chosen, choice] : chosen.filter((it) => it !== choice))}
          />
        ))}
      </div>
    );
  }
  const numbers = (fields.length > 1 ? value : { [fields[0].name]: value }) as Record<
    string,
    number
  >;
  return (
    <>
      {isOptional && (
        <div className="wide">
          <Check
            label={`Choose the ${noun}`}
            value={value !== undefined}
            onChange={(is) => onChange(is ? usualValueOf(option) : undefined)}
          />
        </div>
      )}
      {value !== undefined &&
        fields.map((field) => (
          <NumberInput
            key={field.name}
            label={capitalised(field.name)}
            value={numbers[field.name]}
            min={field.min}
            max={field.max}
            step={field.step}
            onChange={(to) => onChange(fields.length > 1 ? { ...numbers, [field.name]: to } : to)}
          />
        ))}
    </>
  );
}
