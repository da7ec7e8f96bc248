import type { LevelFormat, Writing } from '../../engine/formats/format.ts';
import { jsonFormat } from '../../engine/formats/json.ts';
import { writeLevels } from '../../engine/formats/write.ts';
import type { Level } from '../../engine/level.ts';
import { counted } from '../../engine/words.ts';
import type { Pack } from '../../ipc/catalogue.ts';
import type { ExportTarget } from '../../ipc/packs.ts';
import { titleOf } from '../../ipc/titles.ts';
import { call } from '../bridge.ts';
import { currentLevel } from './catalogue.ts';
import { designLevel } from './level-edits.ts';
import { notify } from './notices.ts';
import { allSaved } from './saving.ts';
import { runWork } from './work.ts';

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
