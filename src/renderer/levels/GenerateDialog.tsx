import { useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { mostGenerated } from '../../ipc/packs.ts';
import { registry } from '../../kinds/index.ts';
import { tiers, type Tier } from '../../kit/analysis.ts';
import { optionValuesOf } from '../../kit/generator.ts';
import { NumberInput } from '../../kit/ui/controls/NumberInput.tsx';
import { newSeed, SeedInput } from '../../kit/ui/controls/SeedInput.tsx';
import { Segmented, SegmentedField } from '../../kit/ui/controls/Segmented.tsx';
import { capitalised, counted } from '../../kit/words.ts';
import { currentLevel, currentPack } from '../state/catalogue.ts';
import { generateLevels } from '../state/generating.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { ChoiceField } from './ChoiceField.tsx';

const tierOptions = (['any', ...tiers] as const).map((tier) => [tier, capitalised(tier)] as const);

export function GenerateDialog(): ReactElement {
  const [kind, setKind] = useState(currentLevel()?.kind ?? registry.kinds[0].name);
  const [numbers, setNumbers] = useState<Partial<Record<string, number>>>({});
  const [chosen, setChosen] = useState<Record<string, string | string[]>>({});
  const [tier, setTier] = useState<Tier | 'any'>('any');
  const [count, setCount] = useState(5);
  const [seed, setSeed] = useState(newSeed);
  const { generatorOptions } = registry.kindNamed(kind);
  const fields = generatorOptions.flatMap((option) => option.fields);
  const pack = currentPack();

  function generate(): void {
    const options = optionValuesOf(generatorOptions, ({ name, usual }) => numbers[name] ?? usual);
    void generateLevels({
      kind,
      options: { ...options, ...chosen },
      tier: tier === 'any' ? undefined : tier,
      count,
      seed,
    });
  }

  return (
    <FormDialog
      title="Generate levels"
      note={`Each is proven, and added to ${pack ? `“${pack.name}”` : 'the catalogue'}. The same seed gives the same levels.`}
      onSubmit={generate}
      submit={
        <Button type="submit" className="button primary">
          Generate {counted(count, 'level')}
        </Button>
      }
    >
      <Segmented
        label="Kind"
        value={kind}
        options={registry.kinds.map(({ name, label }) => [name, label] as const)}
        onChange={(name) => {
          setKind(name);
          setNumbers({});
          setChosen({});
        }}
      />
      <div className="field-row">
        {fields.map(({ name, min, max, usual }) => (
          <NumberInput
            key={name}
            label={capitalised(name)}
            value={numbers[name] ?? usual}
            min={min}
            max={max}
            onChange={(value) => setNumbers({ ...numbers, [name]: value })}
          />
        ))}
        <NumberInput label="Levels" value={count} min={1} max={mostGenerated} onChange={setCount} />
      </div>
      {generatorOptions.map((option) => (
        <ChoiceField
          key={option.name}
          option={option}
          value={chosen[option.name]}
          onChange={(value) => setChosen({ ...chosen, [option.name]: value })}
        />
      ))}
      <SegmentedField<Tier | 'any'>
        label="Tier"
        value={tier}
        options={tierOptions}
        onChange={setTier}
      />
      <SeedInput value={seed} onChange={setSeed} />
    </FormDialog>
  );
}
