import './controls.css';
import type { ReactElement } from 'react';

interface CheckProps {
  label: string;
  value: boolean;
  onChange(value: boolean): void;
}

export function Check({ label, value, onChange }: CheckProps): ReactElement {
  return (
    <label className="check">
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}
