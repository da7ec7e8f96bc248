import { useState, type ReactElement } from 'react';
import { Button, ToggleButton, ToggleButtonGroup } from 'react-aria-components';
import { mostGenerated } from '../../ipc/packs.ts';
import { NumberInput } from '../../kit/ui/controls/NumberInput.tsx';
import { newSeed, SeedInput } from '../../kit/ui/controls/SeedInput.tsx';
import { counted } from '../../kit/words.ts';
import { packOf, useCatalogue } from '../state/catalogue.ts';
import { fillPack } from '../state/candidates.ts';
import { generatingKinds, useKindsOf } from '../state/kinds.ts';
import { FormDialog } from '../ui/FormDialog.tsx';

export function FillDialog(): ReactElement | null {
  const pack = useCatalogue(packOf);
  const present = pack?.levelIds.length ?? 0;
  const [total, setTotal] = useState(Math.max(30, 10 * Math.ceil((present + 1) / 10)));
  const inPack = useKindsOf(pack);
  const [kinds, setKinds] = useState(() => {
    const used = generatingKinds().filter(({ name }) => inPack.includes(name));
    return (used.length > 0 ? used : generatingKinds()).map(({ name }) => name);
  });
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
            setKinds(
              generatingKinds()
                .map(({ name }) => name)
                .filter((name) => chosen.has(name)),
            )
          }
        >
          {generatingKinds().map(({ name, label }) => (
            <ToggleButton key={name} id={name} className="button">
              {label}
            </ToggleButton>
          ))}
        </ToggleButtonGroup>
      </div>

      <SeedInput value={seed} onChange={setSeed} />
    </FormDialog>
  );
}
