import type { ReactElement } from 'react';
import { NumberInput } from '../controls/NumberInput.tsx';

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
