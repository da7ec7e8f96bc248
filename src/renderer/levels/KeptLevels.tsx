/** The two places from which a level can be brought back: its own history, and the bin. */
import { createElement, useState, type ReactElement, type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { kindNamed } from '../../engine/registry.ts';
import { counted } from '../../engine/words.ts';
import type { KeptLevel, Shelf } from '../../ipc/library.ts';
import { call } from '../bridge.ts';
import { levelOf, refreshList, useCatalogue } from '../state/catalogue.ts';
import { edit } from '../state/history.ts';
import { editLevel, titleOf } from '../state/level-edits.ts';
import { notify } from '../state/notices.ts';
import { useQuery } from '../state/query.ts';
import { showDialog } from '../state/window.ts';
import { runWork } from '../state/work.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { views } from '../views.ts';

const pageSize = 24;

export function HistoryDialog(): ReactElement {
  const level = useCatalogue(levelOf);
  const [page, setPage] = useState(0);
  const history = useQuery('level.history', {
    id: level?.id ?? '?',
    offset: page * pageSize,
    limit: pageSize,
  });
  function restore({ level: old, revision }: KeptLevel): void {
    editLevel(`Restore revision ${revision}`, old);
    showDialog(null);
  }
  return (
    <FormDialog
      title={`History of “${titleOf(level ?? {})}”`}
      note="Restoring a revision adds a new one, so nothing is lost."
    >
      <Cards kept={history} page={page} setPage={setPage}>
        {(kept, index) => (
          <>
            <strong>Revision {kept.revision}</strong>
            <Button
              className="button small"
              aria-label={`Restore revision ${kept.revision}`}
              isDisabled={page + index === 0}
              onPress={() => restore(kept)}
            >
              {page + index === 0 ? 'As it is now' : 'Restore'}
            </Button>
          </>
        )}
      </Cards>
    </FormDialog>
  );
}

export function BinDialog(): ReactElement {
  const [page, setPage] = useState(0);
  const [isAsking, setAsking] = useState(false);
  const bin = useQuery('bin.list', { offset: page * pageSize, limit: pageSize });
  const total = bin?.total ?? 0;
  function restore({ level }: KeptLevel): void {
    if (
      !edit('Restore level', [{ type: 'putLevel', level }], {
        place: { packId: null, levelId: level.id },
      })
    )
      return;
    notify({ tone: 'success', title: `“${titleOf(level)}” is back in All levels.`, topic: 'bin' });
  }
  async function empty(): Promise<void> {
    showDialog(null);
    await runWork('Emptying the bin', (ticket) => call('bin.empty', { ticket }));
    await refreshList();
  }
  return (
    <FormDialog
      title="Bin"
      note={
        total === 0
          ? 'It is empty. Deleted levels wait here until you empty it.'
          : `${counted(total, 'deleted level')}, the latest first.`
      }
      submit={
        <Button
          className="button problems"
          isDisabled={total === 0}
          onBlur={() => setAsking(false)}
          onPress={() => (isAsking ? void empty() : setAsking(true))}
        >
          {isAsking ? `Delete ${counted(total, 'level')} for good` : 'Empty the bin'}
        </Button>
      }
    >
      <Cards kept={bin} page={page} setPage={setPage}>
        {(kept) => (
          <>
            <strong className="level-title">{titleOf(kept.level)}</strong>
            <Button
              className="button small"
              aria-label={`Restore ${titleOf(kept.level)}`}
              onPress={() => restore(kept)}
            >
              Restore
            </Button>
          </>
        )}
      </Cards>
    </FormDialog>
  );
}

interface CardsProps {
  kept: Shelf | null;
  page: number;
  setPage(page: number): void;
  /** A card's name and button. */
  children(kept: KeptLevel, index: number): ReactNode;
}

function Cards({ kept, page, setPage, children }: CardsProps): ReactElement {
  const hasOlder = (page + 1) * pageSize < (kept?.total ?? 0);
  return (
    <>
      <ul className="shelf">
        {kept?.levels.map((each, index) => (
          <li key={`${each.level.id} ${each.revision}`}>
            <span className="thumbnail" aria-hidden>
              {createElement(views[each.level.kind].Thumbnail, { level: each.level })}
            </span>
            <small className="muted">
              {kindNamed(each.level.kind).sizeOf(each.level)}
              <br />
              {new Date(each.at).toLocaleString(undefined, {
                dateStyle: 'short',
                timeStyle: 'short',
              })}
            </small>
            {children(each, index)}
          </li>
        ))}
      </ul>
      {(page > 0 || hasOlder) && (
        <div className="button-row">
          <Button className="button" isDisabled={page === 0} onPress={() => setPage(page - 1)}>
            Newer
          </Button>
          <Button className="button" isDisabled={!hasOlder} onPress={() => setPage(page + 1)}>
            Older
          </Button>
        </div>
      )}
    </>
  );
}
