/** What the designer's views know of runs, and the files in which runs travel. */
import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { counted } from '../../engine/words.ts';
import type { Channel, InputOf, OutputOf } from '../../ipc/contract.ts';
import { call } from '../bridge.ts';
import { refreshList, useCatalogue } from '../state/catalogue.ts';
import { notify } from '../state/notices.ts';
import { allSaved } from '../state/saving.ts';

const useRunChanges = create<{ count: number }>(() => ({ count: 0 }));

export function runsChanged(): void {
  useRunChanges.setState(({ count }) => ({ count: count + 1 }));
  void refreshList();
}

/** Asks main, and again when runs or levels change. `null` until the first answer, or with no input. */
export function useRunQuery<C extends Channel>(
  channel: C,
  input: InputOf<C> | null,
): OutputOf<C> | null {
  const changes = useRunChanges(({ count }) => count);
  const summaries = useCatalogue((state) => state.summaries);
  const request = JSON.stringify(input);
  const [answer, setAnswer] = useState<{ request: string; value: OutputOf<C> } | null>(null);
  useEffect(() => {
    let isWanted = request !== 'null';
    void allSaved().then(async () => {
      if (!isWanted) return;
      const value = await call(channel, JSON.parse(request) as InputOf<C>);
      if (isWanted) setAnswer({ request, value });
    });
    return () => {
      isWanted = false;
    };
  }, [channel, request, changes, summaries]);
  return answer?.request === request ? answer.value : null;
}

export async function sendRuns(): Promise<void> {
  await allSaved();
  const sent = await call('runs.export', { packId: useCatalogue.getState().packId });
  if (sent)
    notify({
      tone: 'success',
      title: `Saved ${counted(sent.count, 'run')}.`,
      details: [sent.path],
    });
}

export async function receiveRuns(): Promise<void> {
  const received = await call('runs.import', null);
  if (!received) return;
  const { added, updated, unchanged, notes, failures } = received;
  runsChanged();
  if (added + updated + unchanged > 0) {
    const title = `Added ${counted(added, 'run')}, updated ${updated}, already had ${unchanged}.`;
    notify({ tone: 'success', title, details: notes, topic: 'runs' });
  }
  if (failures.length > 0)
    notify({ tone: 'error', title: 'Some runs could not be read', details: failures });
}

export async function saveReport(): Promise<void> {
  await allSaved();
  const path = await call('runs.csv', { packId: useCatalogue.getState().packId });
  if (path !== null) notify({ tone: 'success', title: `Saved ${path}` });
}
