import { mostStages, stageLimit } from '../../core/pack/layout.ts';
import { titleOf } from '../../core/registry.ts';
import type { Change, SavedEdit, StoredLevel } from '../../ipc/catalogue.ts';
import { registry } from '../../kinds/index.ts';
import type { Level } from '../../kit/level.ts';
import { useShaping } from '../../kit/ui/editor/shaping.ts';
import { call } from '../bridge.ts';
import { stillApplies } from './basis.ts';
import { useCatalogue, type Place } from './catalogue.ts';
import { edit, type EditOptions } from './history.ts';
import { openLevel } from './loading.ts';
import { dismissTopic, notify } from './notices.ts';
import { allSaved } from './saving.ts';
import { showView } from './window.ts';

/** Replaces a level that the window holds. An edit that changes nothing leaves no undo step. */
export function editLevel(label: string, level: Level, mergeKey?: string): void {
  const before = useCatalogue.getState().levels.get(level.id ?? '');
  if (!before || JSON.stringify(level) === JSON.stringify(before)) return;
  edit(label, [{ type: 'putLevel', level: level as StoredLevel }], { mergeKey });
}

interface Destination {
  /** The open pack unless given; `null` is none. */
  packId?: string | null;
  /** The stage that they follow; the last unless given. */
  afterId?: string;
}

/** Adds a level that was made in the window, and opens it. */
export function addLevel(label: string, level: Level, destination: Destination = {}): void {
  // A new level has nothing to lock.
  if (useShaping.getState().tool === 'lock') useShaping.setState({ tool: null });
  const id = crypto.randomUUID();
  const { changes, place } = placing([id], destination);
  edit(label, [{ type: 'putLevel', level: { ...level, id } }, ...changes], { place });
}

/** Makes one undo step of what main has saved. Its loose levels join a pack, and the first opens. */
export function takeSaved(
  label: string,
  saved: SavedEdit,
  { place, wasEdited, ...destination }: Destination & Pick<EditOptions, 'place' | 'wasEdited'> = {},
): void {
  if (saved.forward.length === 0) return;
  const loose = saved.looseIds.length > 0 ? placing(saved.looseIds, destination) : undefined;
  edit(label, loose?.changes ?? [], { saved, wasEdited, place: place ?? loose?.place });
}

/** Makes room on screen for new levels, and gives what puts them in their pack. */
function placing(
  ids: readonly string[],
  { packId = useCatalogue.getState().packId, afterId }: Destination,
): { changes: Change[]; place: Place } {
  useCatalogue.setState({ query: '', filter: {} });
  showView('design');
  const pack = useCatalogue.getState().packs.find(({ id }) => id === packId);
  const isFull = pack && pack.levelIds.length + ids.length > mostStages;
  if (isFull)
    notify({ tone: 'info', title: `The new levels are in All levels, as ${stageLimit}.` });
  if (!pack || isFull) return { changes: [], place: { packId: null, levelId: ids[0] } };
  const cut = pack.levelIds.indexOf(afterId ?? '') + 1 || pack.levelIds.length;
  // A level of a long import may have been put in the pack while the rest was read.
  const levelIds = [...new Set(pack.levelIds.toSpliced(cut, 0, ...ids))];
  const changes: Change[] = [{ type: 'putPack', pack: { ...pack, levelIds } }];
  return { changes, place: { packId: pack.id, levelId: ids[0] } };
}

export function duplicateLevel(level: StoredLevel): void {
  const title = `${titleOf(registry, level)} copy`;
  addLevel('Duplicate level', { ...level, title }, { afterId: level.id });
}

export function designLevel(id: string): void {
  showView('design');
  void openLevel(id);
}

export async function renameLevelId(level: StoredLevel, to: string, isSure = false): Promise<void> {
  if (to === level.id) return;
  if (!/^[a-z0-9][a-z0-9_-]{0,99}$/.test(to)) {
    notify({
      tone: 'error',
      title: 'An id has only small letters, digits, - and _, such as forest-3.',
      topic: 'id',
    });
    return;
  }
  await allSaved();
  if (await call('level.hasId', { id: to })) {
    notify({
      tone: 'error',
      title: `Another level has the id “${to}”, perhaps in the bin.`,
      topic: 'id',
    });
  } else if (!isSure && (await call('level.hasShipped', { id: level.id }))) {
    notify({
      tone: 'error',
      title:
        'This level has been exported, and players’ stars and testers’ runs go by its id. They would lose them.',
      links: [
        {
          label: `Change it to ${to} all the same`,
          run: () => void renameLevelId(level, to, true),
        },
      ],
      topic: 'id',
    });
  } else if (stillApplies('Change id', level)) {
    dismissTopic('id');
    const isOpen = useCatalogue.getState().levelId === level.id;
    edit(
      'Change id',
      [{ type: 'renameLevel', from: level.id, to }],
      isOpen ? { place: { levelId: to } } : {},
    );
  }
}
