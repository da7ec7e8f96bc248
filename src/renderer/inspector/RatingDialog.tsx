import { useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { clamped } from '../../kit/collections.ts';
import { tierOf } from '../../kit/rating.ts';
import { NumberInput } from '../../kit/ui/controls/NumberInput.tsx';
import { capitalised } from '../../kit/words.ts';
import { levelOf, useCatalogue } from '../state/catalogue.ts';
import { rateAs } from '../state/ratings.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { closeDialog } from '../ui/ModalDialog.tsx';

export function RatingDialog(): ReactElement | null {
  const level = useCatalogue(levelOf);
  const rating = useCatalogue(({ summaries }) => summaries.get(level?.id ?? '')?.status?.rating);
  const [typed, setTyped] = useState<number>();
  if (!level) return null;
  const overall = typed ?? rating?.overall ?? 0;
  const tier = tierOf(clamped(overall, 0, 10));
  const estimate = rating?.estimate ?? rating?.overall;
  return (
    <FormDialog
      title="Set the rating"
      note="The campaign, the rewards and the game go by it, until you change the puzzle."
      onSubmit={() => rateAs(level, { overall })}
      submit={
        <>
          {level.ratedAs && (
            <Button
              className="button"
              onPress={() => {
                closeDialog();
                rateAs(level);
              }}
            >
              Use the estimate{estimate !== undefined && `, ${estimate.toFixed(1)}`}
            </Button>
          )}
          <Button type="submit" className="button primary">
            Set rating
          </Button>
        </>
      }
    >
      <div className="overall">
        <NumberInput
          label="Rating"
          value={overall}
          min={0}
          max={10}
          step={0.1}
          autoFocus
          onChange={setTyped}
        />
        <span className={`badge ${tier}`}>{capitalised(tier)}</span>
      </div>
    </FormDialog>
  );
}
