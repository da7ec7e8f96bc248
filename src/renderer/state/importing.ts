import type { ImportResult } from '../../ipc/imports.ts';
import { titleOf } from '../../ipc/titles.ts';
import { counted } from '../../kit/words.ts';
import { call, valueOf } from '../bridge.ts';
import { offerPackImports } from '../pack/pack-imports.ts';
import { watchEdits } from './basis.ts';
import { addLevels, designLevel } from './level-edits.ts';
import { openPack } from './listing.ts';
import { loadLevels } from './loading.ts';
import { dismiss, notify } from './notices.ts';
import { finishEdit, runWork } from './work.ts';

export async function importText(text: string): Promise<void> {
  if (text.trim() === '') {
    notify({ tone: 'error', title: 'The clipboard holds no text to read a level from.' });
    return;
  }
  await runImport('Reading levels', (ticket) => call('import.text', { ticket, text }));
}

export async function importFiles(isFolder = false): Promise<void> {
  await runImport('Importing levels', (ticket) => call('import.files', { ticket, isFolder }));
}

/** Takes in what has changed in the folder where an export was refused. */
export async function importFolderChanges(): Promise<void> {
  await runImport('Importing changes', (ticket) => call('import.changes', { ticket }));
}

export async function importDropped(files: File[]): Promise<void> {
  await runImport('Importing levels', async (ticket) =>
    valueOf(await window.levelproof.importDropped(ticket, files)),
  );
}

async function runImport(
  label: string,
  start: (ticket: number) => Promise<ImportResult>,
): Promise<void> {
  const wasEdited = watchEdits();
  const result = await runWork(label, start);
  if (!result) return;
  const { levels, notes, failures, packs = [], stored = 0 } = result;
  offerPackImports(packs, wasEdited);
  if (stored > 0) void openPack(null);
  if (stored > 0 || (levels.length > 0 && addLevels('Import', levels))) {
    notify({
      tone: 'success',
      title: `Added ${counted(stored + levels.length, 'level')}.`,
      details: notes,
    });
  } else if (notes.length > 0) notify({ tone: 'info', title: 'Nothing was added', details: notes });
  reportDuplicates(result);
  if (failures.length > 0) {
    const title =
      stored + levels.length > 0 ? 'Some of it could not be read' : 'No level could be read';
    notify({ tone: 'error', title, details: failures });
  }
}

function reportDuplicates({ duplicates = [], variants = [] }: ImportResult): void {
  if (duplicates.length === 0) return;
  const links = duplicates.map(({ place, differsIn, ...level }) => ({
    label: titleOf(level),
    note: differsIn === undefined ? place : `${place} differs in its ${differsIn}.`,
    run: () => designLevel(level.id),
  }));
  const addVariants = async (): Promise<void> => {
    dismiss(id);
    // One of their ids may have been taken since, which `addLevels` sees in a loaded level.
    await loadLevels(variants.flatMap((level) => level.id ?? []));
    if (!addLevels('Import', variants)) return;
    notify({ tone: 'success', title: `Added ${counted(variants.length, 'duplicate')}.` });
  };
  const offer = {
    label: `Add ${counted(variants.length, 'level that differs', 'levels that differ')} all the same`,
    run: () => void finishEdit(addVariants),
  };
  const id = notify({
    tone: 'info',
    title: `Left out ${counted(duplicates.length, 'duplicate')}.`,
    details: ['The catalogue has the same puzzle already.'],
    links: variants.length > 0 ? [offer, ...links] : links,
  });
}
