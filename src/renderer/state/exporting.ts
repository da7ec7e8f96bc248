import { create } from 'zustand';
import { jsonFormatName } from '../../core/formats/json.ts';
import { writeLevels } from '../../core/formats/write.ts';
import { describeRerating } from '../../core/pack/edition.ts';
import { titleOf } from '../../core/registry.ts';
import type { Pack } from '../../ipc/catalogue.ts';
import type { InputOf } from '../../ipc/contract.ts';
import type { ExportResult, ExportTarget } from '../../ipc/packs.ts';
import { registry } from '../../kinds/index.ts';
import type { LevelFormat, Writing } from '../../kit/formats/format.ts';
import type { Level } from '../../kit/level.ts';
import { counted, listed } from '../../kit/words.ts';
import { call } from '../bridge.ts';
import { currentLevel } from './catalogue.ts';
import { designLevel } from './level-edits.ts';
import { refreshList } from './listing.ts';
import { notify } from './notices.ts';
import { allSaved } from './saving.ts';
import { runWork } from './work.ts';

/** Every level here has an id, so its loss in another tool's format is not worth a note. */
function written(level: Level, format: string): Writing {
  return writeLevels(
    registry,
    [format === jsonFormatName ? level : { ...level, id: undefined }],
    format,
  );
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
  const path = await call('file.save', {
    title: titleOf(registry, level),
    label,
    extension,
    content: text,
  });
  if (path !== null) notify({ tone: 'success', title: `Saved ${path}`, details: notes });
}

type Refusal = Extract<ExportResult, { is: 'refused' }>;

type Held = Extract<ExportResult, { is: 'held' }>;
/** With `isAgreed`, it undoes what the last question listed. */
type ExportWishes = Partial<Omit<InputOf<'pack.export'>, 'ticket' | 'packId' | 'target'>>;

export const useExportQuestion = create<{
  question: ((Refusal | Held) & { pack: Pack; target: ExportTarget; wishes: ExportWishes }) | null;
}>(() => ({ question: null }));

export async function exportPack(
  pack: Pack,
  target: ExportTarget,
  wishes: ExportWishes = {},
): Promise<void> {
  const result = await runWork(`Exporting “${pack.name}”`, async (ticket) => {
    await allSaved();
    return call('pack.export', { ticket, packId: pack.id, target, isAgreed: false, ...wishes });
  });
  if (result?.is === 'exported') {
    const { path, stageCount, leftOut, warnings, rerated } = result;
    const details = [
      path,
      leftOut.length > 0 && target.type !== 'pdf' && `Kept private: ${listed(leftOut)}.`,
      target.type === 'shell' && 'Run npm install there, then npm test or npm run dev.',
      ...(target.type === 'pdf' ? [] : warnings),
      rerated.length > 0 && `The rating or reward of ${counted(rerated.length, 'stage')} changed:`,
    ].filter((detail) => detail !== false);
    const audience =
      target.type === 'html' ? ` for ${target.isForPlayers ? 'players' : 'testers'}` : '';
    const title = `Exported ${counted(stageCount, 'level')}${audience}, each one proven.`;
    const links = rerated.map((stage) => ({
      label: stage.title,
      note: describeRerating(stage),
      run: () => designLevel(stage.id),
    }));
    notify({ tone: 'success', title, details, links });
    // The review goes by the last release.
    await refreshList();
  } else if (result?.is === 'refused' || result?.is === 'held') {
    useExportQuestion.setState({ question: { ...result, pack, target, wishes } });
  } else if (result?.is === 'blocked') {
    notify({
      tone: 'error',
      title: `Not exported: ${counted(result.levels.length, 'level has', 'levels have')} an error`,
      links: result.levels.map((level) => ({
        label: level.title,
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
