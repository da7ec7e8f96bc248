import { useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { useActions } from '../../../kit/ui/actions/action.ts';
import { NumberInput } from '../../../kit/ui/controls/NumberInput.tsx';
import { ToolPanel } from '../../../kit/ui/editor/ToolBar.tsx';
import { useFitSettings, type FitEditorProps } from './state.ts';

const randomNumber = (): number => 1 + Math.floor(Math.random() * 9999);

export function AutoCutPanel({ rework }: FitEditorProps): ReactElement {
  const { smallest, largest } = useFitSettings((settings) => settings.autoCut);
  const [seed, setSeed] = useState(randomNumber);
  const setSizes = (low: number, high: number): void =>
    useFitSettings.setState({ autoCut: { smallest: low, largest: high } });
  const cut = (used: number): void => {
    setSeed(used);
    void rework('Auto-cut', 'auto-cut', { smallest, largest, seed: String(used) });
  };
  const cutAfresh = (): void => cut(randomNumber());
  useActions([
    {
      id: 'fit.cut',
      label: 'Auto-cut with a new seed',
      menu: 'Level',
      section: 3,
      keys: ['A'],
      run: cutAfresh,
    },
  ]);
  const cells = { min: 1, max: 64 };
  return (
    <ToolPanel id="fit.cutting" label="Auto-cut" title="Cutting">
      <div className="field-row">
        <NumberInput
          label="Fewest cells"
          value={smallest}
          onChange={(low) => setSizes(low, Math.max(low, largest))}
          {...cells}
        />
        <NumberInput
          label="Most cells"
          value={largest}
          onChange={(high) => setSizes(Math.min(high, smallest), high)}
          {...cells}
        />
      </div>
      <NumberInput label="Seed" value={seed} min={0} max={999_999} onChange={setSeed} />
      <div className="button-row">
        <Button className="button primary" onPress={() => cut(seed)}>
          Cut
        </Button>
        <Button className="button" onPress={cutAfresh}>
          Try another seed
        </Button>
      </div>
    </ToolPanel>
  );
}
