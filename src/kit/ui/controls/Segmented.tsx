import './controls.css';
import type { ReactElement } from 'react';
import { ToggleButton, ToggleButtonGroup } from 'react-aria-components';

interface SegmentedProps<T extends string> {
  label: string;
  value: T;
  options: readonly (readonly [value: T, label: string])[];
  onChange(value: T): void;
}

export function Segmented<T extends string>(props: SegmentedProps<T>): ReactElement {
  const { label, value, options, onChange } = props;
  return (
    <ToggleButtonGroup
      className="segmented"
      aria-label={label}
      disallowEmptySelection
      selectedKeys={[value]}
      onSelectionChange={([chosen]) => onChange(chosen as T)}
    >
      {options.map(([id, text]) => (
        <ToggleButton key={id} id={id}>
          {text}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}

/** With its label above it, for a form. */
export function SegmentedField<T extends string>(props: SegmentedProps<T>): ReactElement {
  return (
    <div className="field">
      <label aria-hidden>{props.label}</label>
      <Segmented {...props} />
    </div>
  );
}
