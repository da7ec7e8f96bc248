/** Levels coming into the catalogue, and packs going out of it. */
import { counted } from '../../engine/words.ts';
import type { Pack } from '../../ipc/catalogue.ts';
import type { ImportResult } from '../../ipc/contract.ts';
import { call } from '../bridge.ts';
import { openLevel } from './catalogue.ts';
import { addLevels, titleOf } from './level-edits.ts';
import { notify } from './notices.ts';
import { allSaved } from './saving.ts';
import { showView } from './window.ts';
import { runWork } from './work.ts';

export async function importText(text: string): Promise<void> {
  if (text.trim() === '') {
    notify({ tone: 'error', title: 'The clipboard holds no text to read a level from.' });
    return;
  }
  adopt(await runWork('Reading levels', (ticket) => call('import.text', { ticket, text })));
}

export async function importFiles(): Promise<void> {
  adopt(await runWork('Importing levels', (ticket) => call('import.files', { ticket })));
}

function adopt(result: ImportResult | undefined): void {
  if (!result) return;
  const { levels, notes, failures } = result;
  if (levels.length > 0 && addLevels('Import', levels)) {
    notify({ tone: 'success', title: `Added ${counted(levels.length, 'level')}.`, details: notes });
  }
  if (failures.length > 0) {
    const title = levels.length > 0 ? 'Some of it could not be read' : 'No level could be read';
    notify({ tone: 'error', title, details: failures });
  }
}

export async function exportPack(pack: Pack): Promise<void> {
  const result = await runWork(`Exporting “${pack.name}”`, async (ticket) => {
    await allSaved();
    return call('pack.export', { ticket, packId: pack.id });
  });
  if (result?.is === 'exported') {
    const title = `Exported ${counted(result.stageCount, 'level')}, each one proven.`;
    notify({ tone: 'success', title, details: [result.folder] });
  } else if (result?.is === 'blocked') {
    notify({
      tone: 'error',
      title: `Not exported: ${counted(result.levels.length, 'level has', 'levels have')} an error`,
      links: result.levels.map((level) => ({
        label: titleOf(level),
        note: level.problem,
        run: () => designLevel(level.id),
      })),
    });
  }
}

export function designLevel(id: string): void {
  showView('design');
  void openLevel(id);
}
