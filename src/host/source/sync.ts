/**
 * One round of keeping a pack and its source folder alike. What the folder has that is new is given
 * back, to be taken in as an edit. The folder is written only once it has nothing new.
 */
import { existsSync } from 'node:fs';
import { packSchema } from '../../core/pack/settings.ts';
import {
  entriesOf,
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
  /** The folder is being linked, and may be empty. */
  isFirst?: boolean;
}

export type SyncOutcome =
  | { is: 'conflicts'; conflicts: AskedConflict[] }
  | { is: 'incoming'; merged: Source; base: BaseChanges }
  | { is: 'written'; files: number; base: BaseChanges };

const digestOf = (text: string): string => sha256(text).slice(0, 12);
const ticketOf = (conflict: Conflict): string => digestOf(sortedJsonOf(conflict));

/** What a level was when it left, so that one who brings it back changed meets no false conflict. */
function goneEntryOf(key: string, last?: BaseEntry): BaseEntry | null {
  if (!last || !isLevelKey(key)) return null;
  const own = Object.entries(last.digests).filter(([part]) => !part.startsWith(stageSign));
  return { digests: Object.fromEntries(own), isGone: true };
}

export function syncSource(request: SyncRequest, { control }: { control: Control }): SyncOutcome {
  const { folder, ours: own, isFirst } = request;
  const isNew = isFirst && own && existsSync(folder) && isFreeForSource(folder);
  const present = isNew ? emptySource(folder) : readSource(folder, control);
  const theirs = present.entries;
  if (own && !isNew) refuseAnotherPack(present, own.pack.id);
  const stored = new Map(request.base);
  const base = isNew || !own ? new Map<string, BaseEntry>() : stored;
  const ours: Entries = own ? entriesOf(registry, own, (key) => base.get(key)?.rank) : new Map();
  const all = new Map(ours);
  for (const level of request.outside ?? []) {
    all.set(`level/${level.id}`, partsOfLevel(registry, level));
  }
  const known = new Map(
    [...base].filter(([key, { isGone = false }]) => isGone === (all.has(key) && !ours.has(key))),
  );
  const choices = new Map(request.choices);
  const { entries, conflicts } = merged({ base: known, ours: all, theirs, digestOf }, (it) =>
    choices.get(ticketOf(it)),
  );
  if (conflicts.length > 0) {
    return { is: 'conflicts', conflicts: conflicts.map((it) => ({ ...it, ticket: ticketOf(it) })) };
  }

  const baseFor = (agreed: Entries): BaseChanges =>
    [...new Set([...stored.keys(), ...agreed.keys()])].flatMap((key): BaseChanges => {
      const parts = agreed.get(key);
      const entry = parts ? baseEntryOf(parts, digestOf) : goneEntryOf(key, stored.get(key));
      return sortedJsonOf(entry) === sortedJsonOf(stored.get(key) ?? null) ? [] : [[key, entry]];
    });
  const result = sourceOf(entries);
  parseWith(packSchema, result.pack, `The pack in ${folder} cannot be taken in`);
  if (!own || sortedJsonOf(result) !== sortedJsonOf(sourceOf(ours))) {
    return { is: 'incoming', merged: result, base: baseFor(theirs) };
  }
  try {
    // Ranks that are missing or shared are put right, so that the next round finds nothing to do.
    const tidy = entriesOf(registry, result, (key) => rankedPlaceOf(entries.get(key)).rank);
    return { is: 'written', files: writeSource(present, tidy, control), base: baseFor(tidy) };
  } catch (error) {
    throw new InputError(`Cannot write to ${folder}. ${causeOf(error)}`);
  }
}
