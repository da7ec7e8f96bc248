import type { ReactElement } from 'react';

interface ChooseProps {
  label: string;
  value: string | undefined;
  /** What no choice is called. It comes first. */
  none?: string;
  /** Labels by value. */
  options: readonly (readonly [value: string, label: string])[];
  onChange(value: string | undefined): void;
}

export function Choose({
  label,
  value,
  none = 'Any',
  options,
  onChange,
}: ChooseProps): ReactElement {
  return (
    <label className="field">
      <span className="muted">{label}</span>
      <select
        className="text-input"
        value={value ?? ''}
        onChange={({ target }) => onChange(target.value || undefined)}
      >
        <option value="">{none}</option>
        {options.map(([id, text]) => (
          <option key={id} value={id}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
