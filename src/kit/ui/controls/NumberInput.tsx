import './controls.css';
import { Minus, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, Group, Input, Label, NumberField } from 'react-aria-components';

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
  return (
    <NumberField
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
        <Input />
        <Button slot="increment">
          <Plus size={14} aria-hidden />
        </Button>
      </Group>
    </NumberField>
  );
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
