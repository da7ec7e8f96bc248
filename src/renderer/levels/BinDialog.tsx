import { useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { titleOf } from '../../core/registry.ts';
import type { Change, StoredLevel } from '../../ipc/catalogue.ts';
import { registry } from '../../kinds/index.ts';
import { counted } from '../../kit/words.ts';
import { call } from '../bridge.ts';
import { watchEdits } from '../state/basis.ts';
import { edit, forgetUndoneImports } from '../state/history.ts';
import { refreshList } from '../state/listing.ts';
import { notify } from '../state/notices.ts';
import { useQuery } from '../state/query.ts';
import { allSaved } from '../state/saving.ts';
import { finishEdit, runWork } from '../state/work.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { closeDialog } from '../ui/ModalDialog.tsx';
import { KeptLevels, pageSize } from './KeptLevels.tsx';

export function BinDialog(): ReactElement {
  const [page, setPage] = useState(0);
  const [isAsking, setAsking] = useState(false);
  const bin = useQuery('bin.list', { offset: page * pageSize, limit: pageSize });
  const total = bin?.total ?? 0;
  async function empty(): Promise<void> {
    closeDialog();
    forgetUndoneImports();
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
            <strong className="level-title">{titleOf(registry, kept.level)}</strong>
            <Button
              className="button small"
              aria-label={`Restore ${titleOf(registry, kept.level)}`}
              onPress={() => void finishEdit(() => restore(kept.level))}
            >
              Restore
            </Button>
          </>
        )}
      </KeptLevels>
    </FormDialog>
  );
}

/** Brings a level back, to its place in each pack that it was in. */
async function restore(level: StoredLevel): Promise<void> {
  const wasEdited = watchEdits();
  await allSaved();
  const packs = await call('bin.packs', { id: level.id });
  if (wasEdited(level.id)) return;
  // Another restore has changed one of its packs, so its place is found again.
  if (packs.some(({ id }) => wasEdited(id))) return restore(level);
  const changes: Change[] = [
    { type: 'putLevel', level },
    ...packs.map((pack): Change => ({ type: 'putPack', pack })),
  ];
  const place = { packId: packs.at(0)?.id ?? null, levelId: level.id };
  if (!edit('Restore level', changes, { place })) return;
  const where = packs.map(({ name }) => name).join(', ') || 'All levels';
  notify({
    tone: 'success',
    title: `“${titleOf(registry, level)}” is back in ${where}.`,
    topic: 'bin',
  });
}
