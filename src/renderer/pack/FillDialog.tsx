import { useState, type ReactElement } from 'react';
import { Button, ToggleButton, ToggleButtonGroup } from 'react-aria-components';
import { mostGenerated } from '../../ipc/packs.ts';
import { registry } from '../../kinds/index.ts';
import { NumberInput } from '../../kit/ui/controls/NumberInput.tsx';
import { newSeed, SeedInput } from '../../kit/ui/controls/SeedInput.tsx';
import { counted } from '../../kit/words.ts';
import { packOf, useCatalogue } from '../state/catalogue.ts';
import { fillPack } from '../state/candidates.ts';
import { FormDialog } from '../ui/FormDialog.tsx';

export function FillDialog(): ReactElement | null {
  const pack = useCatalogue(packOf);
  const present = pack?.levelIds.length ?? 0;
  const [total, setTotal] = useState(Math.max(30, 10 * Math.ceil((present + 1) / 10)));
  const [kinds, setKinds] = useState(registry.kinds.map(({ name }) => name));
  const [seed, setSeed] = useState(newSeed);
  if (!pack) return null;
  const count = total - present;
  return (
    <FormDialog
      title="Fill this pack"
      note={`It has ${counted(present, 'level')}. The new ones bring the ratings that a campaign of this length still lacks, and wait in a tray until you keep them.`}
      onSubmit={() => void fillPack({ packId: pack.id, count, kinds, seed })}
      submit={
        <Button type="submit" className="button primary">
          Find {counted(count, 'level')}
        </Button>
      }
    >
      <div className="field-row">
        <NumberInput
          label="Levels in all"
          value={total}
          min={present + 1}
          max={present + mostGenerated}
          onChange={setTotal}
        />
        <div className="field">
          <label aria-hidden>Kinds</label>
          <ToggleButtonGroup
            className="choice"
            aria-label="Kinds"
            selectionMode="multiple"
            disallowEmptySelection
            selectedKeys={kinds}
            onSelectionChange={(chosen) =>
              setKinds(registry.kinds.map(({ name }) => name).filter((name) => chosen.has(name)))
            }
          >
            {registry.kinds.map(({ name, label }) => (
              <ToggleButton key={name} id={name} className="button">
                {label}
              </ToggleButton>
            ))}
          </ToggleButtonGroup>
        </div>
      </div>
      <SeedInput value={seed} onChange={setSeed} />
    </FormDialog>
  );
}
