import { useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import {
  economyFor,
  mostCoins,
  hintCostOf,
  hintPricesOf,
  usualEconomies,
  withPrices,
  type Economy,
} from '../../core/pack/economy.ts';
import { economyOf, type Pack } from '../../ipc/catalogue.ts';
import { sumOf } from '../../kit/collections.ts';
import { NumberInput } from '../../kit/ui/controls/NumberInput.tsx';
import { SegmentedField } from '../../kit/ui/controls/Segmented.tsx';
import { counted, figure, listedBriefly } from '../../kit/words.ts';
import { packOf, useCatalogue } from '../state/catalogue.ts';
import { setEconomy } from '../state/pack-edits.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { earningsOf } from './campaign.ts';

const bases = [
  ['rating', 'Rating'],
  ['load', 'Decision load'],
] as const;

export function RewardsDialog(): ReactElement | null {
  const pack = useCatalogue(packOf);
  return pack ? <Rewards pack={pack} /> : null;
}

function Rewards({ pack }: { pack: Pack }): ReactElement {
  const summaries = useCatalogue((state) => state.summaries);
  const [economy, change] = useState(economyOf(pack));
  const { by, base, rate } = economy;
  const priced = economyFor(economy, pack.levelIds).prices?.length ?? 0;
  const { rewards, dryStages } = earningsOf(pack, economy, summaries);
  const { look, reason, move } = hintPricesOf(economy);
  const amount = { min: 0, max: mostCoins };
  return (
    <FormDialog
      title={`Rewards of “${pack.name}”`}
      note="What the first clear of a stage pays. To price one stage by hand, type over its reward in the table."
      onSubmit={() => setEconomy(pack, economy)}
      submit={
        <Button type="submit" className="button primary">
          Set rewards
        </Button>
      }
    >
      <SegmentedField<Economy['by']>
        label="Grow with"
        value={by}
        options={bases}
        onChange={(basis) => change({ ...economy, ...usualEconomies[basis] })}
      />
      <div className="field-row">
        <NumberInput
          label="Base"
          value={base}
          step={0.01}
          onChange={(to) => change({ ...economy, base: to })}
          {...amount}
        />
        <NumberInput
          label="Coins a point"
          value={rate}
          step={0.01}
          onChange={(to) => change({ ...economy, rate: to })}
          {...amount}
        />
      </div>
      <p className="muted" role="status">
        {rewards.length > 0 &&
          `Stages pay from ${figure(Math.min(...rewards))} to ${counted(Math.max(...rewards), 'coin')}, and ${figure(sumOf(rewards))} in all. `}
        {priced > 0 && (
          <Button className="link" onPress={() => change(withPrices(economy))}>
            Drop {counted(priced, 'price')} set by hand
          </Button>
        )}
      </p>
      <NumberInput
        label="A whole hint costs"
        value={hintCostOf(economy)}
        onChange={(hint) => change({ ...economy, hint })}
        {...amount}
      />
      <p className="muted">
        {look} for where to look, {reason} for why, and {move} for the move. A player who wants one
        on every third stage{' '}
        {dryStages.length > 0
          ? `cannot pay at stage ${listedBriefly(dryStages.map(String))}, and must wait for a free one.`
          : 'can always pay.'}
      </p>
    </FormDialog>
  );
}
