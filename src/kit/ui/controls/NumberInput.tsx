import './controls.css';
import { Minus, Plus } from 'lucide-react';
import type { KeyboardEvent, ReactElement } from 'react';
import { Button, FieldError, Group, Input, Label, NumberField } from 'react-aria-components';

interface NumberInputProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  autoFocus?: boolean;
  onChange(value: number): void;
}

export function NumberInput(props: NumberInputProps): ReactElement {
  const { label, value, min, max, step = 1, autoFocus, onChange } = props;
  // A slip in a decimal is far off, so its form refuses it rather than take the nearest limit.
  const isDecimal = step < 1;
  return (
    <NumberField
      commitBehavior={isDecimal ? 'validate' : 'snap'}
      className="field"
      value={value}
      minValue={min}
      maxValue={max}
      step={step}
      autoFocus={autoFocus}
      onChange={(number) => !Number.isNaN(number) && onChange(number)}
    >
      <Label>{label}</Label>
      <Group className="stepper">
        <Button slot="decrement">
          <Minus size={14} aria-hidden />
        </Button>
        <Input onKeyDown={isDecimal ? typeDecimalMark : undefined} />
        <Button slot="increment">
          <Plus size={14} aria-hidden />
        </Button>
      </Group>
      <FieldError className="field-error" />
    </NumberField>
  );
}

/** Either mark starts the decimals, so that 7,5 is never read as 75. */
function typeDecimalMark(event: KeyboardEvent): void {
  if (event.key !== ',' && event.key !== '.') return;
  event.preventDefault();
  document.execCommand('insertText', false, (0.5).toLocaleString(navigator.language)[1]);
}

interface SizeFieldsProps {
  width: number;
  height: number;
  largest: number;
  onResize(width: number, height: number): void;
}

export function SizeFields({ width, height, largest, onResize }: SizeFieldsProps): ReactElement {
  const side = { min: 1, max: largest };
  return (
    <div className="field-row">
      <NumberInput label="Width" value={width} onChange={(to) => onResize(to, height)} {...side} />
      <NumberInput label="Height" value={height} onChange={(to) => onResize(width, to)} {...side} />
    </div>
  );
}
