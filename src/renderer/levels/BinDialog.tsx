import { useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { counted } from '../../engine/words.ts';
import type { KeptLevel } from '../../ipc/library.ts';
import { call } from '../bridge.ts';
import { refreshList } from '../state/listing.ts';
import { edit } from '../state/history.ts';
import { titleOf } from '../state/level-edits.ts';
import { notify } from '../state/notices.ts';
import { useQuery } from '../state/query.ts';
import { runWork } from '../state/work.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { closeDialog } from '../ui/ModalDialog.tsx';
import { KeptLevels, pageSize } from './KeptLevels.tsx';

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
    closeDialog();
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
      <KeptLevels kept={bin} page={page} setPage={setPage}>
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
      </KeptLevels>
    </FormDialog>
  );
}
