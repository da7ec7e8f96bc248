/**
 * The one export policy, of the app and the command. A pack replaces its own earlier edition, keeps
 * that edition's identity, and undoes nobody's work unless it is told to. Nothing changes until the
 * whole pack, as written, has passed its check.
 */
import { mkdirSync } from 'node:fs';
import { mkdir, rmdir } from 'node:fs/promises';
import { writeFile } from 'atomically';
import { join } from 'node:path';
import type { Release } from '../../core/pack/diff.ts';
import type { PackRecord, Rerated } from '../../core/pack/edition.ts';
import { publicFolder } from '../../core/pack/layout.ts';
import { translationWarningsOf } from '../../core/pack/translation.ts';
import { registry } from '../../kinds/index.ts';
import { Cancelled, InputError } from '../../kit/errors.ts';
import { counted } from '../../kit/words.ts';
import { causeOf, isSystemError } from '../files.ts';
import { namedKindsOf } from '../kinds/inherited.ts';
import { looksLikeSource } from '../source/folder.ts';
import type { WorkerPool } from '../workers/pool.ts';
import { draftPack, type BlockedLevel, type DraftOptions, type PackPlan } from './draft-pack.ts';
import { builtShellPackage, editsOfShell, holdsOurShell, stageShell } from './export-shell.ts';
import { withEarlierFile } from './export-target.ts';
import { writeLookFiles } from './look-files.ts';
import {
  discard,
  extrasIn,
  putInPlace,
  replaceablePack,
  settle,
  stagesIn,
  startDraft,
} from './pack-swap.ts';
import { withScratchFolder } from './pack-zip.ts';
import { fieldsLeftOut, isEditionOf, planPack, refuseIfUnfit } from './plan-pack.ts';
import type { PackContent } from './plan-pack.ts';
import type { EarlierPack } from './read-edition.ts';

export interface Exported {
  is: 'exported';
  packId: string;
  stageCount: number;
  /** The workshop's fields, which did not ship. */
  leftOut: string[];
  /** Sentences on translated phrases that stay English. */
  warnings: string[];
  record: PackRecord;
  release: Release;
  /** The stages whose rating or reward is not what the earlier edition said. */
  rerated: Rerated[];
  /** Absent if the pack replaced no earlier edition, and so is new to players. */
  earlier?: { shippedAll: boolean; removedIds: string[] };
}

export type ExportOutcome =
  | Exported
  | { is: 'blocked'; levels: BlockedLevel[] }
  | { is: 'refused'; undone: string[]; isAnotherPack: boolean };

export interface ExportOptions extends DraftOptions {
  /** What this exporter last wrote or read there, if it keeps records. */
  known?: PackRecord;
  /** Whether it may undo all of these. By default it may undo nothing. */
  mayUndo?(undone: readonly string[]): boolean;
}

export interface FolderOptions extends ExportOptions {
  /** Adds a game. A folder that has our shell already keeps it up to date either way. */
  withShell?: boolean;
  shellPackage?: typeof builtShellPackage;
}

export async function exportPack(
  pack: PackContent,
  folder: string,
  pool: WorkerPool,
  { withShell, shellPackage = builtShellPackage, ...options }: FolderOptions = {},
): Promise<ExportOutcome> {
  refuseIfUnfit(pack);
  return namingTheTarget(folder, async () => {
    // Read as an input, the folder would give its source and not what was exported.
    if (looksLikeSource(folder))
      throw new InputError(`${folder} is a source folder. Export to another, or to one inside it.`);
    const isNew = (await mkdir(folder, { recursive: true })) !== undefined;
    await settle(folder);
    replaceablePack(folder);
    const draft = startDraft(folder);
    try {
      const hasShell = withShell || holdsOurShell(folder);
      const finish = ({ brand, look, stages }: PackPlan): string[] => {
        writeLookFiles(join(extrasIn(draft), publicFolder), look);
        if (!hasShell) return [];
        stageShell(
          brand,
          shellPackage(),
          draft,
          folder,
          namedKindsOf(stages.map(({ level }) => level)),
        );
        return editsOfShell(brand, folder);
      };
      const outcome = await prepare(pack, { draft, folder, finish }, pool, options);
      if (outcome.is === 'exported') await putInPlace(draft, folder);
      return outcome;
    } finally {
      await discard(draft);
      // This removes only an empty folder: one that was made for an export that did not happen.
      if (isNew) await rmdir(folder).catch(() => undefined);
    }
  });
}

/** Makes a zip, a page or a book of the pack in a folder. */
export type Render = (packFolder: string) => Promise<string | Uint8Array> | string;

/** Writes one file, whole or not at all. */
export async function exportFile(
  pack: PackContent,
  { path, render }: { path: string; render: Render },
  pool: WorkerPool,
  options: ExportOptions = {},
): Promise<ExportOutcome> {
  refuseIfUnfit(pack);
  const write = async (draft: string, folder?: string): Promise<ExportOutcome> => {
    mkdirSync(stagesIn(draft), { recursive: true });
    const outcome = await prepare(pack, { draft, folder }, pool, options);
    if (outcome.is !== 'exported') return outcome;
    const content = await render(draft);
    if (options.signal?.aborted) throw new Cancelled();
    await writeFile(path, content, { timeout: 1000 });
    return outcome;
  };
  return namingTheTarget(path, () =>
    withEarlierFile(path, (folder) => withScratchFolder((draft) => write(draft, folder))),
  );
}

interface Places {
  draft: string;
  /** Where the pack that would be replaced can be read. */
  folder?: string;
  /** Adds to a whole draft, and says what that would undo. */
  finish?(plan: PackPlan): string[];
}

/** `exported` here means that the draft may be put in place. */
async function prepare(
  pack: PackContent,
  { draft, folder, finish }: Places,
  pool: WorkerPool,
  options: ExportOptions,
): Promise<ExportOutcome> {
  const { signal, known, mayUndo } = options;
  const present =
    folder === undefined ? undefined : await pool.run('readEarlierPack', folder, { signal });
  const isAnotherPack = present !== undefined && !isEditionOf(pack, present);
  const undone: string[] = [];
  const isRefused = (): boolean => undone.length > 0 && !mayUndo?.(undone);
  if (isAnotherPack) {
    const { name, content } = present.brand;
    const stages = counted(content.stageCount, 'stage');
    undone.push(`Another pack is there: "${name}", with ${stages}. It would be deleted.`);
    if (isRefused()) return { is: 'refused', undone, isAnotherPack };
  }

  const plan = planPack(pack, present);
  const blocked = await draftPack(plan, draft, pool, options);
  if (blocked.length > 0) return { is: 'blocked', levels: blocked };
  // The place is read again only now, as it may have changed while the levels were solved.
  const places = { draft, known, folder: isAnotherPack ? undefined : folder };
  const { record, release, losses, rerated } = await pool.run('compareEditions', places, {
    signal,
  });
  if (signal?.aborted) throw new Cancelled();
  undone.push(...losses, ...(finish?.(plan) ?? []));
  if (isRefused()) return { is: 'refused', undone, isAnotherPack };
  const stageCount = plan.stages.length;
  return {
    is: 'exported',
    packId: plan.brand.id,
    stageCount,
    leftOut: fieldsLeftOut(plan),
    warnings: translationWarningsOf(registry, plan.look),
    record,
    release,
    rerated,
    earlier: present && !isAnotherPack ? changesFrom(present, plan) : undefined,
  };
}

function changesFrom(earlier: EarlierPack, { stages }: PackPlan): Exported['earlier'] {
  const ids = new Set(stages.map(({ level }) => level.id));
  const removedIds = earlier.stages.map(({ id }) => id).filter((id) => !ids.has(id));
  return { shippedAll: !earlier.shippedFields, removedIds };
}

async function namingTheTarget<T>(target: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!isSystemError(error)) throw error;
    const place = error.path && error.path !== target ? ` (at ${error.path})` : '';
    throw new InputError(`Cannot export to ${target}${place}. ${causeOf(error)}`);
  }
}
