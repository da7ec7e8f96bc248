import { create } from 'zustand';
import { isCataloguePath } from '../../ipc/files.ts';
import type { ImportResult, PackQuestion, ReadingQuestion } from '../../ipc/imports.ts';
import { counted } from '../../kit/words.ts';
import { call, valueOf } from '../bridge.ts';
import { callOff, watchEdits, type WasEdited } from './basis.ts';
import { useCatalogue } from './catalogue.ts';
import { designLevel, takeSaved } from './level-edits.ts';
import { dismiss, notify } from './notices.ts';
import { allSaved } from './saving.ts';
import { runWork } from './work.ts';

/** Packs that were read, and wait for the designer to accept what they would change. */
export const usePackQuestions = create<{ waiting: PackQuestion[] }>(() => ({ waiting: [] }));

/** Texts that can be read in several ways, and wait for the designer to pick one. */
export const useReadingQuestions = create<{ waiting: ReadingQuestion[] }>(() => ({ waiting: [] }));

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
  const drop = async (ticket: number): Promise<ImportResult> =>
    valueOf(await window.levelproof.importDropped(ticket, files));
  // A catalogue is opened, and leaving this one must not wait for the drop that asks for it.
  const isOpening = files.length === 1 && isCataloguePath(files[0].name);
  if (isOpening) await runWork('Opening the catalogue', drop, { makesNothing: true });
  else await runImport('Importing levels', drop);
}

/** Has main write what an import has offered. */
export async function acceptOffer(label: string, offer: string): Promise<void> {
  let wasEdited: WasEdited | undefined;
  const result = await runWork('Importing levels', async (ticket) => {
    await allSaved();
    wasEdited = watchEdits();
    return call('import.accept', { ticket, offer });
  });
  if (result === null) callOff(label, 'pack');
  else if (result) takeImport(result, wasEdited);
}

async function runImport(
  label: string,
  start: (ticket: number) => Promise<ImportResult>,
): Promise<void> {
  const wasEdited = watchEdits();
  const result = await runWork(label, start);
  if (!result) return;
  // A level can be deleted while the rest is read, and must then join no pack.
  const { levels } = useCatalogue.getState();
  const looseIds = result.looseIds.filter((id) => !wasEdited(id) || levels.has(id));
  takeImport({ ...result, looseIds });
}

function takeImport(result: ImportResult, wasEdited?: WasEdited): void {
  const { looseIds, packs, questions, readings = [], notes, failures } = result;
  const pack = packs.at(-1);
  const place = pack && { packId: pack.id, levelId: pack.levelIds[0] ?? null };
  takeSaved(pack ? 'Import pack' : 'Import', result, { place, wasEdited });
  usePackQuestions.setState(({ waiting }) => ({ waiting: [...waiting, ...questions] }));
  useReadingQuestions.setState(({ waiting }) => ({ waiting: [...waiting, ...readings] }));
  for (const { name, levelIds } of packs) {
    notify({
      tone: 'success',
      title: `Imported “${name}”, with ${counted(levelIds.length, 'level')}.`,
    });
  }
  if (looseIds.length > 0) {
    notify({
      tone: 'success',
      title: `Added ${counted(looseIds.length, 'level')}.`,
      details: notes,
    });
  } else if (notes.length > 0) {
    notify({
      tone: 'info',
      title: pack ? 'About the import' : 'Nothing was added',
      details: notes,
    });
  }
  reportDuplicates(result);
  if (failures.length > 0) {
    const isPartial = looseIds.length + packs.length + questions.length + readings.length > 0;
    const title = isPartial ? 'Some of it could not be read' : 'No level could be read';
    notify({ tone: 'error', title, details: failures });
  }
}

function reportDuplicates({ duplicates, variants }: ImportResult): void {
  if (duplicates.length === 0) return;
  const links = duplicates.map(({ place, differsIn, ...level }) => ({
    label: level.title,
    note: differsIn === undefined ? place : `${place} differs in its ${differsIn}.`,
    run: () => designLevel(level.id),
  }));
  const offer = variants && {
    label: `Add ${counted(variants.count, 'level that differs', 'levels that differ')} all the same`,
    run(): void {
      dismiss(id);
      void acceptOffer('Import', variants.offer);
    },
  };
  const id = notify({
    tone: 'info',
    title: `Left out ${counted(duplicates.length, 'duplicate')}.`,
    details: ['The catalogue has the same puzzle already.'],
    links: offer ? [offer, ...links] : links,
  });
}
