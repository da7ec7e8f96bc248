import { counted } from '../../engine/words.ts';
import type { ImportResult } from '../../ipc/imports.ts';
import { titleOf } from '../../ipc/titles.ts';
import { call, valueOf } from '../bridge.ts';
import { offerPackImports } from '../pack/pack-imports.ts';
import { openPack } from './listing.ts';
import { addLevels, designLevel } from './level-edits.ts';
import { notify } from './notices.ts';
import { runWork } from './work.ts';

export async function importText(text: string): Promise<void> {
  if (text.trim() === '') {
    notify({ tone: 'error', title: 'The clipboard holds no text to read a level from.' });
    return;
  }
  adopt(await runWork('Reading levels', (ticket) => call('import.text', { ticket, text })));
}

export async function importFiles(isFolder = false): Promise<void> {
  adopt(await runWork('Importing levels', (ticket) => call('import.files', { ticket, isFolder })));
}

/** Takes in what has changed in the folder where an export was refused. */
export async function importFolderChanges(): Promise<void> {
  adopt(await runWork('Importing changes', (ticket) => call('import.changes', { ticket })));
}

export async function importDropped(files: File[]): Promise<void> {
  adopt(
    await runWork('Importing levels', async (ticket) =>
      valueOf(await window.levelproof.importDropped(ticket, files)),
    ),
  );
}

function adopt(result: ImportResult | undefined): void {
  if (!result) return;
  const { levels, notes, failures, packs = [], stored = 0, duplicates = [] } = result;
  offerPackImports(packs);
  if (stored > 0) void openPack(null);
  if (stored > 0 || (levels.length > 0 && addLevels('Import', levels))) {
    notify({
      tone: 'success',
      title: `Added ${counted(stored + levels.length, 'level')}.`,
      details: notes,
    });
  } else if (notes.length > 0) notify({ tone: 'info', title: 'Nothing was added', details: notes });
  if (duplicates.length > 0) {
    notify({
      tone: 'info',
      title: `Left out ${counted(duplicates.length, 'duplicate')}.`,
      details: ['The catalogue has the same puzzle already:'],
      links: duplicates.map(({ place, ...level }) => ({
        label: titleOf(level),
        note: place,
        run: () => designLevel(level.id),
      })),
    });
  }
  if (failures.length > 0) {
    const title =
      stored + levels.length > 0 ? 'Some of it could not be read' : 'No level could be read';
    notify({ tone: 'error', title, details: failures });
  }
}
