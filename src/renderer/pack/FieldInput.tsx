import type { DOMAttributes, ReactElement } from 'react';
import { fieldFaultsOf, valueIn, type Field } from '../../core/pack/field-types.ts';
import type { Level } from '../../kit/level.ts';
import { editLevel } from '../state/level-edits.ts';
import { InlineText } from '../ui/InlineText.tsx';

interface ValueInputProps {
  field: Field;
  label: string;
  value: unknown;
  onChange(value: Field['default'], mergeKey?: string): void;
}

/** The control that suits a field's type. */
export function ValueInput({ field, label, value, onChange }: ValueInputProps): ReactElement {
  const { type, choices = [] } = field;
  if (type === 'flag') {
    return (
      <input
        type="checkbox"
        aria-label={label}
        checked={value === true}
        onChange={({ target }) => onChange(target.checked)}
      />
    );
  }
  if (type === 'colour') {
    return (
      <input
        type="color"
        aria-label={label}
        value={String(value)}
        onChange={({ target }) => onChange(target.value, label)}
      />
    );
  }
  if (type === 'choice') {
    return (
      <select
        className="text-input"
        aria-label={label}
        value={String(value)}
        onChange={({ target }) => onChange(target.value)}
      >
        {[...new Set([...choices, String(value)])].map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    );
  }
  function onType(text: string, mergeKey: string): void {
    if (type === 'text') onChange(text, mergeKey);
    else if (/^-?\d+([.,]\d+)?$/.test(text)) onChange(Number(text.replace(',', '.')), mergeKey);
  }
  return (
    <InlineText
      label={label}
      value={String(value)}
      placeholder="–"
      maxLength={2000}
      onChange={onType}
    />
  );
}

/** In a table, the row would otherwise take the keys and presses that edit a value. */
export const keptFromRow: DOMAttributes<HTMLElement> = {
  onKeyDown: (event) => event.key !== 'Tab' && event.stopPropagation(),
  onPointerDown: (event) => event.stopPropagation(),
  onClick: (event) => event.stopPropagation(),
};

/** A level's value of one field. One that is not valid is marked, and says why. */
export function FieldInput({
  level,
  field,
  label,
}: {
  level: Level;
  field: Field;
  label: string;
}): ReactElement {
  const [fault] = fieldFaultsOf(level, [field]);
  return (
    <span className="field-value" data-invalid={fault !== undefined} title={fault} {...keptFromRow}>
      <ValueInput
        field={field}
        label={label}
        value={valueIn(level, field)}
        onChange={(value, mergeKey) =>
          editLevel(`Set ${field.name}`, { ...level, [field.name]: value }, mergeKey)
        }
      />
    </span>
  );
}
