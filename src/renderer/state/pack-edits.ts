import { difference, union } from 'es-toolkit';
import { chapterByStage, chaptersOf, type Chapter } from '../../core/pack/chapters.ts';
import { isSameEconomy, type Economy } from '../../core/pack/economy.ts';
import { economyOf, type Pack } from '../../ipc/catalogue.ts';
import { useCatalogue } from './catalogue.ts';
import { edit, type EditOptions } from './history.ts';
import { notify } from './notices.ts';
import { showView } from './window.ts';

export function newPack(): void {
  const names = new Set(useCatalogue.getState().packs.map(({ name }) => name));
  let name = 'New pack';
  for (let number = 2; names.has(name); number++) name = `New pack ${number}`;
  const pack: Pack = { id: crypto.randomUUID(), name, levelIds: [] };
  edit('New pack', [{ type: 'putPack', pack }], { place: { packId: pack.id, levelId: null } });
  showView('pack');
}

export function deletePack({ id, name }: Pack): void {
  edit('Delete pack', [{ type: 'deletePack', id }], { place: { packId: null } });
  notify({ tone: 'info', title: `Deleted the pack “${name}”. Its levels are in All levels.` });
}

export function renamePack(pack: Pack, name: string, mergeKey: string): void {
  if (name === '' || name === pack.name) return;
  editPack('Rename pack', pack, { name }, mergeKey);
}

export function shipField(pack: Pack, field: string, isShipped: boolean): void {
  const others = (pack.shippedFields ?? []).filter((other) => other !== field);
  const shippedFields = isShipped ? [...others, field].sort() : others;
  editPack(isShipped ? 'Ship a field' : 'Keep a field private', pack, { shippedFields });
}

export function setEconomy(pack: Pack, economy: Economy, mergeKey?: string): void {
  if (isSameEconomy(economy, economyOf(pack))) return;
  editPack('Change rewards', pack, { economy }, mergeKey);
}

export function addStages(pack: Pack, ids: readonly string[]): void {
  const levelIds = union(pack.levelIds, ids);
  if (levelIds.length > pack.levelIds.length) editPack('Add to pack', pack, { levelIds });
}

export function removeStages(pack: Pack, ids: readonly string[]): void {
  const left = withoutStages(pack, ids);
  if (left.levelIds.length < pack.levelIds.length) editPack('Remove from pack', pack, left);
}

/** A level that leaves a pack loses its pin, as it does in the catalogue. */
export function withoutStages(pack: Pack, ids: readonly string[]): Pack {
  const pinned = pack.pinned && difference(pack.pinned, ids);
  return { ...pack, levelIds: difference(pack.levelIds, ids), ...(pinned && { pinned }) };
}

/** `ids` with the `moved` ones placed, in their own order, beside `target`. */
function reordered(
  ids: readonly string[],
  moved: ReadonlySet<string>,
  target: string,
  side: 'before' | 'after',
): string[] {
  const cut = ids.indexOf(target) + (side === 'after' ? 1 : 0);
  const stays = (id: string): boolean => !moved.has(id);
  return [
    ...ids.slice(0, cut).filter(stays),
    ...ids.filter((id) => moved.has(id)),
    ...ids.slice(cut).filter(stays),
  ];
}

export function moveStages(
  pack: Pack,
  moved: ReadonlySet<string>,
  target: string,
  side: 'before' | 'after',
): void {
  const home = chaptersOf(pack.levelIds, pack.chapters).find(({ stages }) =>
    stages.includes(target),
  );
  putStages('Reorder pack', pack, reordered(pack.levelIds, moved, target, side), moved, home?.id);
}

/** The block then begins at that stage, counted from 1. */
export function moveToStage(pack: Pack, moved: ReadonlySet<string>, stage: number): void {
  const others = pack.levelIds.filter((id) => !moved.has(id));
  const isEarlier = stage - 1 < pack.levelIds.findIndex((id) => moved.has(id));
  const [before, after] = [others[Math.min(stage - 1, others.length) - 1], others[stage - 1]];
  if (after !== undefined && (isEarlier || before === undefined))
    moveStages(pack, moved, after, 'before');
  else if (before !== undefined) moveStages(pack, moved, before, 'after');
}

export function moveToChapter(pack: Pack, moved: ReadonlySet<string>, chapterId: string): void {
  const levelIds = chaptersOf(pack.levelIds, pack.chapters).flatMap(({ id, stages }) => [
    ...stages.filter((stage) => !moved.has(stage)),
    ...(id === chapterId ? pack.levelIds.filter((stage) => moved.has(stage)) : []),
  ]);
  putStages('Move to chapter', pack, levelIds, moved, chapterId);
}

function putStages(
  label: string,
  pack: Pack,
  levelIds: string[],
  moved: ReadonlySet<string>,
  home?: string,
): void {
  const noted = chaptersOf(pack.levelIds, pack.chapters).map((chapter) => ({
    ...chapter,
    stages: [
      ...chapter.stages.filter((id) => !moved.has(id)),
      ...(chapter.id === home ? moved : []),
    ],
  }));
  const chapters = chaptersOf(levelIds, noted);
  const isSame =
    levelIds.join() === pack.levelIds.join() &&
    JSON.stringify(chapters) === JSON.stringify(chaptersOf(levelIds, pack.chapters));
  if (isSame) return;
  const next = { ...pack, levelIds, ...(chapters[0] && { chapters }) };
  edit(label, [{ type: 'putPack', pack: next }], { moved: [...moved].map((id) => `level/${id}`) });
}

export function editPack(
  label: string,
  pack: Pack,
  changes: Partial<Pack>,
  mergeKey?: string,
): void {
  edit(label, [{ type: 'putPack', pack: { ...pack, ...changes } }], { mergeKey });
}

/** A new chapter begins at the stage, or with no stage is empty and comes last. */
export function startChapter(pack: Pack, stage?: string): void {
  const named = (count: number, stages: string[]): Chapter => ({
    id: crypto.randomUUID().slice(0, 8),
    name: `Chapter ${count}`,
    stages,
  });
  const present = chaptersOf(pack.levelIds, pack.chapters);
  const whole = present[0] ? present : [named(1, pack.levelIds)];
  const chapters = whole.flatMap((chapter) => {
    const cut = chapter.stages.indexOf(stage ?? '');
    if (cut <= 0) return chapter;
    return [
      { ...chapter, stages: chapter.stages.slice(0, cut) },
      named(whole.length + 1, chapter.stages.slice(cut)),
    ];
  });
  if (present[0] && chapters.length === whole.length) chapters.push(named(whole.length + 1, []));
  editPack('New chapter', pack, { chapters });
}

/** The stages follow their chapters. */
export function setChapters(
  label: string,
  pack: Pack,
  chapters: Chapter[],
  options?: EditOptions,
): void {
  const levelIds = chapters[0] ? chapters.flatMap(({ stages }) => stages) : pack.levelIds;
  const next = { ...pack, levelIds, chapters: chapters[0] ? chapters : undefined };
  edit(label, [{ type: 'putPack', pack: next }], options);
}

/** Each of the stages must come before the next, as they stand now. */
export function keepInOrder(pack: Pack, ids: ReadonlySet<string>): void {
  const ordered = pack.levelIds.filter((id) => ids.has(id));
  const pairs = ordered.slice(1).map((then, index): [string, string] => [ordered[index], then]);
  const others = (pack.precedes ?? []).filter((pair) => !pair.every((id) => ids.has(id)));
  editPack('Keep in this order', pack, { precedes: [...others, ...pairs] });
}

export function shiftStage(pack: Pack, id: string, by: -1 | 1): void {
  const target = pack.levelIds[pack.levelIds.indexOf(id) + by];
  if (target === undefined) return;
  // At the edge of a chapter, the first step only crosses it.
  const homes = chapterByStage(chaptersOf(pack.levelIds, pack.chapters));
  const passes = homes.get(id) === homes.get(target);
  moveStages(pack, new Set([id]), target, by < 0 === passes ? 'before' : 'after');
}

export function togglePin(pack: Pack, id: string): void {
  const { pinned = [] } = pack;
  const wasPinned = pinned.includes(id);
  const now = wasPinned ? pinned.filter((other) => other !== id) : [...pinned, id];
  editPack(wasPinned ? 'Unpin stage' : 'Pin stage', pack, { pinned: now });
}
