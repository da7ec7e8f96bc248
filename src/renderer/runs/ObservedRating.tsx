import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { Observed } from '../../core/playtest/observed.ts';
import type { StoredLevel } from '../../ipc/catalogue.ts';
import { counted } from '../../kit/words.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { useQuery } from '../state/query.ts';
import { adoptionOf, rateAs } from '../state/ratings.ts';

export const intervalOf = ({ low, high }: Observed): string =>
  `${low.toFixed(1)} to ${high.toFixed(1)}`;

/** What a level's runs say of its rating, if it has any. */
export function ObservedRating({ level }: { level: StoredLevel }): ReactElement | null {
  const playtest = useCatalogue(({ summaries }) => summaries.get(level.id)?.playtest);
  return playtest && playtest !== 'untested' && playtest !== 'outdated' ? (
    <Played level={level} />
  ) : null;
}

function Played({ level }: { level: StoredLevel }): ReactElement | null {
  const stage = useQuery('runs.report', { packId: null })?.stages.find(({ id }) => id === level.id);
  if (!stage?.observed) return null;
  const { observed, rating, remarks } = stage;
  const isAdopted = rating?.source === 'playtest' && rating.overall === observed.overall;
  return (
    <p className="observed" data-testid="observed">
      Plays as <strong>{observed.overall.toFixed(1)}</strong> ({intervalOf(observed)}), by{' '}
      {counted(observed.sampleCount, 'tester')}.{' '}
      {remarks.flatMap(({ about, text }) => (about === 'outlier' ? [] : `${text} `))}
      {!isAdopted && (
        <Button className="link" onPress={() => rateAs(level, adoptionOf(observed))}>
          Adopt {observed.overall.toFixed(1)}
        </Button>
      )}
    </p>
  );
}
