import type { ReactElement } from 'react';
import type { GeneratorOption } from '../../kit/generator.ts';
import { Check } from '../../kit/ui/controls/Check.tsx';
import { SegmentedField } from '../../kit/ui/controls/Segmented.tsx';
import { capitalised } from '../../kit/words.ts';

interface ChoiceFieldProps {
  option: GeneratorOption;
  value: string | string[] | undefined;
  onChange(value: string | string[]): void;
}

/** Nothing for an option that is a number. */
export function ChoiceField({ option, value, onChange }: ChoiceFieldProps): ReactElement | null {
  const { name, choices, isList } = option;
  if (!choices) return null;
  if (!isList) {
    const options = choices.map((choice) => [choice, choice] as const);
    return (
      <SegmentedField
        label={capitalised(name)}
        value={String(value ?? choices[0])}
        options={options}
        onChange={onChange}
      />
    );
  }
  const chosen = [value ?? []].flat();
  return (
    <div className="button-row" role="group" aria-label={capitalised(name)}>
      {choices.map((choice) => (
        <Check
          key={choice}
          label={choice}
          value={chosen.includes(choice)}
          onChange={(is) =>
            onChange(is ? [...chosen, choice] : chosen.filter((each) => each !== choice))
          }
        />
      ))}
    </div>
  );
}
