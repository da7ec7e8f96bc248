import './controls.css';
import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { Input, Label, TextField } from 'react-aria-components';
import { IconButton } from './Button.tsx';

export const newSeed = (): string => crypto.randomUUID().slice(0, 6);

export function SeedInput(props: { value: string; onChange(seed: string): void }): ReactElement {
  return (
    <TextField className="field" maxLength={100} {...props}>
      <Label>Seed</Label>
      <div className="input-row">
        <Input className="text-input" />
        <IconButton
          icon={Dices}
          label="New seed"
          isFramed
          onPress={() => props.onChange(newSeed())}
        />
      </div>
    </TextField>
  );
}
