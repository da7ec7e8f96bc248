import { create } from 'zustand';
import type { ChangedFile, FileProblem, FilesStatus } from '../../ipc/files.ts';
import { call, listen } from '../bridge.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { notify, type Notice } from '../state/notices.ts';
import { carryEdits, comeBack, prepareToLeave } from './leaving.ts';

export const useFiles = create<Omit<FilesStatus, 'note'>>(() => ({
  name: null,
  recent: [],
  problem: null,
  change: null,
}));

interface Remedy {
  label: string;
  run(): void;
}

/** Gives whether a catalogue is open. */
export async function startFiles(): Promise<boolean> {
  listen('files.leaving', prepareToLeave);
  listen('files.problem', showProblem);
  listen('files.changed', (change) => useFiles.setState({ change }));
  listen('files.startedAgain', () =>
    notify({ tone: 'info', title: 'Levelproof is already running, in this window' }),
  );
  const { note, ...status } = await call('files.start', null);
  useFiles.setState(status);
  if (status.name === null) return false;
  document.title = `${status.name} – Levelproof`;
  if (status.problem?.isOpen) showProblem(status.problem);
  if (note !== null) notify({ tone: 'success', title: note.title, details: [note.detail] });
  return true;
}

export const saveCopy = (): Promise<void> => carryEdits('files.copy');

export const loadIncoming = (): Promise<null> => call('files.reload', null);

/** Stands for as long as the file is away, or edits cannot be saved. */
export function savingNotice(change: ChangedFile | null, failure: string | null): Notice | null {
  const copy = { label: 'Save a copy elsewhere…', run: () => void saveCopy() };
  if (change?.is === 'replaced') {
    const load = {
      label: 'Load the incoming file',
      run: () => void loadIncoming(),
    };
    const links = [{ ...copy, label: 'Keep my version as a copy…' }, load];
    return { tone: 'error', title: 'The file was replaced', details: [change.message], links };
  }
  if (change) {
    return { tone: 'error', title: 'The file is gone', details: [change.message], links: [copy] };
  }
  if (failure === null) return null;
  const details = [failure, 'They stay on screen, and saving is tried again until it works.'];
  return { tone: 'error', title: 'Your last edits are not saved yet', details, links: [copy] };
}

export function headingOf({ is, isOpen }: FileProblem): string {
  if (is === 'damaged') return `${isOpen ? 'This' : 'The'} catalogue is damaged`;
  if (is === 'stopped') return 'The catalogue has closed unexpectedly';
  return isOpen ? 'No backup could be taken' : 'The catalogue could not be opened';
}

export function remediesFor({ is, isOpen, backupTime }: FileProblem): Remedy[] {
  const rescue = (): void =>
    void (isOpen ? carryEdits('files.rescue') : call('files.rescue', { edits: [] }));
  const remedies: Remedy[] = [];
  if (backupTime !== undefined) {
    const time = new Date(backupTime).toLocaleString([], {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
    remedies.push({ label: `Restore the backup of ${time} to a new file`, run: rescue });
  }
  if (is === 'readOnly') remedies.push({ label: 'Work on a copy…', run: rescue });
  if (is === 'stopped') remedies.push({ label: 'Open it again', run: rescue });
  if (!isOpen && !['damaged', 'newer', 'stranger'].includes(is)) {
    remedies.push({ label: 'Try again', run: () => void call('files.retry', null) });
  }
  return remedies;
}

function showProblem(problem: FileProblem): void {
  comeBack();
  useFiles.setState({ problem });
  // Otherwise the start screen shows it.
  if (!problem.isOpen && !useCatalogue.getState().isOpen) return;
  notify({
    tone: 'error',
    topic: 'catalogue file',
    title: headingOf(problem),
    details: [problem.message],
    links: remediesFor(problem),
  });
}
