import { create } from 'zustand';
import type { FileProblem, FilesStatus } from '../../ipc/files.ts';
import { call, listen } from '../bridge.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { notify } from '../state/notices.ts';
import { carryEdits, comeBack, prepareToLeave } from './leaving.ts';

export const useFiles = create<Omit<FilesStatus, 'note'>>(() => ({
  name: null,
  recent: [],
  problem: null,
}));

export interface Remedy {
  label: string;
  run(): void;
}

/** Gives whether a catalogue is open. */
export async function startFiles(): Promise<boolean> {
  listen('files.leaving', prepareToLeave);
  listen('files.problem', showProblem);
  listen('files.startedAgain', () =>
    notify({ tone: 'info', title: 'Levelproof is already running, in this window' }),
  );
  const { note, ...status } = await call('files.start', null);
  useFiles.setState(status);
  if (status.name === null) return false;
  document.title = `${status.name} – Levelproof`;
  if (status.problem?.isOpen) showProblem(status.problem);
  if (note !== null) notify({ tone: 'success', title: 'This is a new file', details: [note] });
  return true;
}

export const saveCopy = (): Promise<void> => carryEdits('files.copy');

export function headingOf({ is, isOpen }: FileProblem): string {
  if (is === 'damaged') return `${isOpen ? 'This' : 'The'} catalogue is damaged`;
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
