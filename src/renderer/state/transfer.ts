/** Levels coming into the catalogue, and packs going out of it. */
import type { LevelFormat, Writing } from '../../engine/formats/format.ts';
import { jsonFormat } from '../../engine/formats/json.ts';
import { writeLevels } from '../../engine/formats/write.ts';
import type { Level } from '../../engine/level.ts';
import { counted } from '../../engine/words.ts';
import type { Pack } from '../../ipc/catalogue.ts';
import type { InputOf } from '../../ipc/contract.ts';
import type { ImportResult } from '../../ipc/imports.ts';
import type { ExportTarget } from '../../ipc/packs.ts';
import { offerPackImports } from '../pack/campaign.ts';
import { call, valueOf } from '../bridge.ts';
import { currentLevel, openLevel, openPack, useCatalogue } from './catalogue.ts';
import { addGenerated, addLevels, titleOf } from './level-edits.ts';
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

export async function importFiles(isFolder = false): Promise<void> {
  adopt(await runWork('Importing levels', (ticket) => call('import.files', { ticket, isFolder })));
}

export async function importDropped(files: File[]): Promise<void> {
  adopt(
    await runWork('Importing levels', async (ticket) =>
      valueOf(await window.levelproof.importDropped(ticket, files)),
    ),
  );
}

export async function generateLevels(
  request: Omit<InputOf<'levels.generate'>, 'ticket'>,
): Promise<void> {
  const { packId } = useCatalogue.getState();
  const made = await runWork('Generating levels', (ticket) =>
    call('levels.generate', { ticket, ...request }),
  );
  if (made) addGenerated(made, { ...request, packId });
}

/** Every level here has an id, so its loss in another tool's format is not worth a note. */
function written(level: Level, format: string): Writing {
  return writeLevels([format === jsonFormat.name ? level : { ...level, id: undefined }], format);
}

export async function copyLevel({ name, label }: LevelFormat): Promise<void> {
  const level = currentLevel();
  if (!level) return;
  const { text, notes } = written(level, name);
  await navigator.clipboard.writeText(text.trimEnd());
  notify({ tone: 'success', title: `Copied as ${label}.`, topic: 'copy', details: notes });
}

export async function saveLevel({ name, label, extension }: LevelFormat): Promise<void> {
  const level = currentLevel();
  if (!level) return;
  const { text, notes } = written(level, name);
  const path = await call('file.save', { title: titleOf(level), label, extension, content: text });
  if (path !== null) notify({ tone: 'success', title: `Saved ${path}`, details: notes });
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

export async function exportPack(pack: Pack, target: ExportTarget): Promise<void> {
  const result = await runWork(`Exporting “${pack.name}”`, async (ticket) => {
    await allSaved();
    return call('pack.export', { ticket, packId: pack.id, target });
  });
  if (result?.is === 'exported') {
    const title = `Exported ${counted(result.stageCount, 'level')}, each one proven.`;
    const next =
      target.type === 'shell'
        ? ['Install its packages there, then run npm test or npm run dev.']
        : [];
    notify({ tone: 'success', title, details: [result.path, ...next] });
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

export async function savePicture(format: 'svg' | 'png', withSolution: boolean): Promise<void> {
  const level = currentLevel();
  if (!level) return;
  const path = await runWork('Drawing the level', (ticket) =>
    call('level.picture', { ticket, level, format, withSolution }),
  );
  if (path) notify({ tone: 'success', title: `Saved ${path}` });
}

export function designLevel(id: string): void {
  showView('design');
  void openLevel(id);
}
