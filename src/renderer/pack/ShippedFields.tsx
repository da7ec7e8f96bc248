import type { ReactElement } from 'react';
import { ToggleButton } from 'react-aria-components';
import type { Pack } from '../../ipc/catalogue.ts';
import { shipField } from '../state/pack-edits.ts';
import { useQuery } from '../state/query.ts';

/** Which of its levels' other fields the pack ships. The choice is the pack's, and is kept with it. */
export function ShippedFields({ pack }: { pack: Pack }): ReactElement | null {
  const found = useQuery('pack.fields', { packId: pack.id }) ?? [];
  const { shippedFields = [] } = pack;
  const fields = [...new Set([...found, ...shippedFields])].sort();
  if (fields.length === 0) return null;
  return (
    <div className="field" role="group" aria-label="Also ship">
      <span className="heading">Also ship</span>
      <div className="shipped-fields">
        {fields.map((field) => (
          <ToggleButton
            key={field}
            className="button"
            isSelected={shippedFields.includes(field)}
            onChange={(isShipped) => shipField(pack, field, isShipped)}
          >
            {field}
          </ToggleButton>
        ))}
      </div>
      <span className="muted">
        Players get each puzzle with its title. These fields stay private unless you choose them.
      </span>
    </div>
  );
}
