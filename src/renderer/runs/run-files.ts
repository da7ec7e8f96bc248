/** The files in which runs travel. */
import { useActions } from '../../kit/ui/actions/action.ts';
import { counted } from '../../kit/words.ts';
import { call } from '../bridge.ts';
import { usePlaytest } from '../playtest/run-store.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { refreshList } from '../state/listing.ts';
import { notify } from '../state/notices.ts';
import { allSaved } from '../state/saving.ts';
import { showView } from '../state/window.ts';

export async function sendRuns(): Promise<void> {
  await allSaved();
  const sent = await call('runs.export', { packId: useCatalogue.getState().packId });
  if (sent)
    notify({
      tone: 'success',
      title: `Saved ${counted(sent.count, 'run')}.`,
      details: [sent.path, 'Send this file to the designer, who opens it with “Import runs…”.'],
    });
}

function showReport(): void {
  usePlaytest.setState({ mode: 'report' });
  showView('playtest');
}

export async function receiveRuns(): Promise<void> {
  const received = await call('runs.import', null);
  if (!received) return;
  const { added, updated, unchanged, notes, failures } = received;
  void refreshList();
  if (added + updated + unchanged > 0) {
    const title = `Added ${counted(added, 'run')}, updated ${updated}, already had ${unchanged}.`;
    notify({
      tone: 'success',
      title,
      details: notes,
      links: [{ label: 'See the pack report', run: showReport }],
      topic: 'runs',
    });
  }
  if (failures.length > 0)
    notify({ tone: 'error', title: 'Some runs could not be read', details: failures });
}

export async function saveReport(): Promise<void> {
  await allSaved();
  const path = await call('runs.csv', { packId: useCatalogue.getState().packId });
  if (path !== null) notify({ tone: 'success', title: `Saved ${path}` });
}

export function useRunActions(): void {
  const inMenu = { menu: 'File', section: 6 } as const;
  useActions([
    { id: 'runs.export', label: 'Save runs to a file…', run: sendRuns, ...inMenu },
    { id: 'runs.import', label: 'Import runs…', run: receiveRuns, ...inMenu },
    { id: 'runs.csv', label: 'Save the playtest report as CSV…', run: saveReport, ...inMenu },
  ]);
}
