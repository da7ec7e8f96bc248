/**
 * One round of keeping a pack and its source folder alike. What the folder has that is new is given
 * back, to be taken in as an edit. The folder is written only once it has nothing new, or to settle
 * git's conflicts.
 */
import { existsSync } from 'node:fs';
import { packSchema } from '../../core/pack/settings.ts';
import {
  entriesOf,
  idOfKey,
  isLevelKey,
  partsOfLevel,
  rankedPlaceOf,
  sourceOf,
  stageSign,
} from '../../core/source/entries.ts';
import type { BaseChanges, BaseEntry, Entries, Source } from '../../core/source/entries.ts';
import {
  baseEntryOf,
  merged,
  settled,
  type AskedConflict,
  type Choice,
  type Conflict,
} from '../../core/source/merge.ts';
import { registry } from '../../kinds/index.ts';
import { sortedJsonOf } from '../../kit/collections.ts';
import type { Control } from '../../kit/control.ts';
import { InputError } from '../../kit/errors.ts';
import { parseWith } from '../../kit/level.ts';
import { causeOf, sha256 } from '../files.ts';
import {
  emptySource,
  isFreeForSource,
  isSealed,
  readSource,
  refuseAnotherPack,
  writeSource,
} from './folder.ts';

export interface SyncRequest {
  folder: string;
  /** Absent for a pack that the catalogue does not have yet. */
  ours?: Source;
  /** Levels of the folder that the catalogue has outside the pack. They must not be overwritten unasked. */
  outside?: Source['levels'];
  base: [string, BaseEntry][];
  /** By the `ticket` of a conflict. */
  choices: [string, Choice][];
  /** The keys of the entries that the designer has moved since the folder was last written. */
  moved?: string[];
  /** The folder is being linked, and may be empty. */
  isFirst?: boolean;
}

export type SyncOutcome =
  | { is: 'conflicts'; conflicts: AskedConflict[] }
  /** `handEdited` has the ids of the levels whose new board no Levelproof wrote. Git may have blended it. */
  | { is: 'incoming'; merged: Source; base: BaseChanges; handEdited: string[] }
  | { is: 'written'; files: number; base: BaseChanges };

const digestOf = (text: string): string => sha256(text).slice(0, 12);
const ticketOf = (conflict: Conflict): string => digestOf(sortedJsonOf(conflict));

const asking = (conflicts: Conflict[]): SyncOutcome => ({
  is: 'conflicts',
  conflicts: conflicts.map((it) => ({ ...it, ticket: ticketOf(it) })),
});

/** What a level was when it left, so that one who brings it back changed meets no false conflict. */
function goneEntryOf(key: string, last?: BaseEntry): BaseEntry | null {
  if (!last || !isLevelKey(key)) return null;
  const own = Object.entries(last.digests).filter(([part]) => !part.startsWith(stageSign));
  return { digests: Object.fromEntries(own), isGone: true };
}

export function syncSource(request: SyncRequest, { control }: { control: Control }): SyncOutcome {
  const { folder, ours: own, isFirst } = request;
  const isNew = isFirst && own && existsSync(folder) && isFreeForSource(folder);
  const present = isNew ? emptySource(folder) : readSource(folder, control, true);
  const theirs = present.entries;
  if (own && !isNew) refuseAnotherPack(present, own.pack.id);
  const stored = new Map(request.base);
  const base = isNew || !own ? new Map<string, BaseEntry>() : stored;
  const choices = new Map(request.choices);
  const choiceOf = (conflict: Conflict): Choice | undefined => choices.get(ticketOf(conflict));
  const write = (entries: Entries): number => {
    try {
      return writeSource(present, entries, control);
    } catch (error) {
      throw new InputError(`Cannot write to ${folder}. ${causeOf(error)}`);
    }
  };
  if (present.unmerged.length > 0) {
    const { entries, conflicts } = settled(present.unmerged, digestOf, choiceOf);
    if (conflicts.length > 0) return asking(conflicts);
    write(new Map([...theirs, ...entries]));
    return syncSource(request, { control });
  }

  const moved = new Set(request.moved);
  const ours: Entries = own ? entriesOf(registry, own, (key) => base.get(key), moved) : new Map();
  const all = new Map(ours);
  for (const level of request.outside ?? []) {
    all.set(`level/${level.id}`, partsOfLevel(registry, level));
  }
  const known = new Map(
    [...base].filter(([key, { isGone = false }]) => isGone === (all.has(key) && !ours.has(key))),
  );
  const { entries, conflicts } = merged({ base: known, ours: all, theirs, digestOf }, choiceOf);
  if (conflicts.length > 0) return asking(conflicts);

  const baseFor = (agreed: Entries): BaseChanges =>
    [...new Set([...stored.keys(), ...agreed.keys()])].flatMap((key): BaseChanges => {
      const parts = agreed.get(key);
      const entry = parts ? baseEntryOf(parts, digestOf) : goneEntryOf(key, stored.get(key));
      return sortedJsonOf(entry) === sortedJsonOf(stored.get(key) ?? null) ? [] : [[key, entry]];
    });
  const result = sourceOf(entries);
  parseWith(packSchema, result.pack, `The pack in ${folder} cannot be taken in`);
  if (!own || sortedJsonOf(result) !== sortedJsonOf(sourceOf(ours))) {
    const hasNewBoard = (key: string): boolean =>
      entries.has(key) &&
      sortedJsonOf(entries.get(key)?.puzzle) !== sortedJsonOf(ours.get(key)?.puzzle);
    const handEdited = [...ours.keys()].filter(
      (key) => hasNewBoard(key) && !isSealed(present, key),
    );
    return {
      is: 'incoming',
      merged: result,
      base: baseFor(theirs),
      handEdited: handEdited.map(idOfKey),
    };
  }
  // Ranks that are missing or shared are put right, so that the next round finds nothing to do.
  const tidy = entriesOf(registry, result, (key) => rankedPlaceOf(entries.get(key)));
  return { is: 'written', files: write(tidy), base: baseFor(tidy) };
}
