import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { Pack } from '../../ipc/catalogue.ts';
import { registry } from '../../kinds/index.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { openLevel } from '../state/loading.ts';
import { useQuery } from '../state/query.ts';
import { useOrdering } from './campaign.ts';

const mostWarnings = 50;
const mostLinks = 4;

/** Why the selected stage stands where it does, and what is worth a look in the whole pack. */
export function PackReviewPanel({ pack }: { pack: Pack }): ReactElement {
  const review = useQuery('pack.review', { packId: pack.id });
  const summaries = useCatalogue((state) => state.summaries);
  const index = useCatalogue(({ levelId }) => pack.levelIds.indexOf(levelId ?? ''));
  const slot = useOrdering(({ packId, slots }) => (packId === pack.id ? slots[index] : undefined));
  const linkTo = (id: string): ReactElement => (
    <Button key={id} className="link" onPress={() => void openLevel(id)}>
      {pack.levelIds.indexOf(id) + 1}. {summaries.get(id)?.title}
    </Button>
  );
  const { warnings = [], techniques = [] } = review ?? {};
  return (
    <div className="side-panel" tabIndex={0} role="group" aria-label="Review">
      {slot && slot.id === pack.levelIds[index] && (
        <section>
          <h2 className="heading">
            Stage {index + 1}: {slot.tone}
          </h2>
          <p data-testid="slot">{slot.explanation}</p>
        </section>
      )}
      <section>
        <h2 className="heading">Warnings</h2>
        {review && warnings.length === 0 && (
          <p className="muted">
            No spikes and no duplicates, and no stage has a new number since the last release.
          </p>
        )}
        {warnings.slice(0, mostWarnings).map(({ code, title, message, ids }, place) => (
          <div key={place} className="finding warning" data-code={code}>
            <strong>{title}</strong>
            <p>{message}</p>
            <div className="button-row">{ids.slice(0, mostLinks).map(linkTo)}</div>
          </div>
        ))}
        {warnings.length > mostWarnings && (
          <p className="muted">And {warnings.length - mostWarnings} more.</p>
        )}
      </section>
      {techniques.length > 0 && (
        <section>
          <h2 className="heading">Where each technique is first needed</h2>
          <dl className="first-needed">
            {techniques.map(({ kind, name, id }) => (
              <div key={`${kind} ${name}`}>
                <dt>
                  {name} <small className="muted">{registry.kindNamed(kind).label}</small>
                </dt>
                <dd>{linkTo(id)}</dd>
              </div>
            ))}
          </dl>
        </section>
      )}
    </div>
  );
}
