import { useState, type ReactElement } from 'react';
import { describeMove } from '../../core/pack/diff.ts';
import { titleOf } from '../../core/registry.ts';
import type { ReleaseChanges as Changes, ReleaseHeading } from '../../ipc/packs.ts';
import { registry } from '../../kinds/index.ts';
import { capitalised } from '../../kit/words.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { useQuery } from '../state/query.ts';
import { BoardPair } from '../ui/BoardPair.tsx';
import { Choose } from '../ui/Choose.tsx';
import { firstRows } from '../ui/first-rows.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';

export function ChangesDialog(): ReactElement {
  const packId = useCatalogue((state) => state.packId) ?? '?';
  const releases = useQuery('pack.releases', { packId });
  const [chosen, choose] = useState<string>();
  const release = releases?.find(({ number }) => String(number) === chosen) ?? releases?.[0];
  return (
    <FormDialog
      title="What players will see change"
      note={
        releases?.length === 0
          ? 'The pack has no release yet. Give an export a name to make it one.'
          : undefined
      }
    >
      {releases && releases.length > 1 && (
        <Choose
          label="Since"
          none={releases[0].name}
          value={chosen}
          options={releases.slice(1).map(({ number, name }) => [String(number), name])}
          onChange={choose}
        />
      )}
      {release && <ReleaseChanges packId={packId} release={release} />}
    </FormDialog>
  );
}

export function ReleaseChanges({
  packId,
  release,
}: {
  packId: string;
  release: ReleaseHeading;
}): ReactElement {
  const { changes, effects } = useQuery('pack.changes', { packId, release: release.number }) ?? {};
  return (
    <div className="field" role="group" aria-label="Changes for players">
      <span className="heading">
        Since “{release.name}”, {new Date(release.at).toLocaleDateString()}
      </span>
      {effects?.length === 0 && <p className="muted">No stage has changed for players.</p>}
      {effects?.map((effect) => (
        <p key={effect}>{effect}</p>
      ))}
      {changes && changes.length > 0 && (
        <ul className="change-list" tabIndex={0} aria-label="Changed stages">
          {firstRows(changes, (change, index) => (
            <ChangeRow key={index} {...change} />
          ))}
        </ul>
      )}
    </div>
  );
}

function ChangeRow({ is, was, now }: Changes['changes'][number]): ReactElement {
  const { id, level } = (now ?? was) as NonNullable<typeof now>;
  const details = {
    added: `as stage ${now?.number}`,
    removed: `from stage ${was?.number}`,
    changed: `at stage ${now?.number}`,
    moved: describeMove(was, now),
    repriced: `from ${was?.reward} to ${now?.reward} coins`,
  };
  return (
    <li>
      {is === 'changed' ? 'Edited' : capitalised(is)} <strong>{titleOf(registry, level)}</strong>{' '}
      <span className="muted">({id})</span> {details[is]}
      {is === 'changed' && (
        <BoardPair
          sides={[
            ['Released', was?.level],
            ['Now', now?.level],
          ]}
        />
      )}
    </li>
  );
}
