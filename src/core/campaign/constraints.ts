/** Orders a pack chapter by chapter, and keeps "this before that" and each lesson before its technique. */
import type { Control } from '../../kit/control.ts';
import type { Registry } from '../registry.ts';
import type { Entry } from './entry.ts';
import { orderCampaign, type Slot } from './order.ts';

/** `first` must be played before `then`. */
export interface Precedence {
  first: string;
  then: string;
  /** What `first` teaches, if that is why. */
  technique?: string;
}

export interface Campaign {
  entries: Entry[];
  /** The number of stages in each chapter. Without it they are all one. */
  chapterSizes?: number[];
  precedes?: [string, string][];
}

/** A lesson waits only for lessons of easier techniques, since the easiest rules all need each other. */
export function precedencesOf(
  registry: Registry,
  { entries, precedes = [] }: Campaign,
): Precedence[] {
  const ids = new Set(entries.map(({ id }) => id));
  const rankOf = ({ kind, teaches }: Entry): number =>
    registry.kindNamed(kind).design.techniques.findIndex(({ name }) => name === teaches);
  const lessons = new Map(entries.toReversed().map((it) => [`${it.kind}/${it.teaches}`, it]));
  const taught = entries.flatMap((entry) =>
    (entry.techniques ?? []).flatMap((technique): Precedence[] => {
      const lesson = lessons.get(`${entry.kind}/${technique}`);
      const waits = lesson && (rankOf(entry) < 0 || rankOf(lesson) < rankOf(entry));
      return waits ? [{ first: lesson.id, then: entry.id, technique }] : [];
    }),
  );
  const chosen = precedes.filter((pair) => pair.every((id) => ids.has(id)));
  return [...chosen.map(([first, then]) => ({ first, then })), ...taught];
}

export function orderPack(registry: Registry, campaign: Campaign, control: Control): Slot[] {
  const { entries, chapterSizes = [entries.length] } = campaign;
  const precedences = precedencesOf(registry, campaign);
  let start = 0;
  return chapterSizes.flatMap((size) => {
    const chapter = entries.slice(start, (start += size));
    return withPrecedences(orderCampaign(chapter, control), chapter, precedences);
  });
}

/**
 * Goes through the slots in turn. A stage that must wait has an easier stage or a lesson brought
 * forward for it, and otherwise lets the next go first. What a pin waits for comes in time for it.
 */
function withPrecedences(
  slots: Slot[],
  entries: readonly Entry[],
  all: readonly Precedence[],
): Slot[] {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const waits = new Map(entries.map(({ id }): [string, Precedence[]] => [id, []]));
  for (const each of all) if (byId.has(each.first)) waits.get(each.then)?.push(each);
  if ([...waits.values()].every(({ length }) => length === 0)) return slots;

  const slotOf = new Map(slots.map((slot) => [slot.id, slot]));
  const isPinned = (id: string): boolean => byId.get(id)?.isPinned === true;
  const ratingOf = (id: string): number => byId.get(id)?.rating?.overall ?? Infinity;
  const left = new Set(slots.map(({ id }) => id));
  const awaitedBy = (id: string): Precedence[] =>
    waits.get(id)?.filter(({ first }) => left.has(first)) ?? [];
  /** All that must come first, each after what it waits for itself. */
  const ancestorsOf = (id: string, seen = new Set([id])): string[] =>
    awaitedBy(id).flatMap(({ first }) =>
      seen.has(first) ? [] : [...ancestorsOf(first, seen.add(first)), first],
    );
  const pins = [...slots.keys()].filter((at) => isPinned(slots[at].id));

  function next(index: number): string {
    const urgent = new Set<string>();
    for (const [passed, at] of pins.filter((each) => each > index).entries()) {
      for (const id of ancestorsOf(slots[at].id)) if (!isPinned(id)) urgent.add(id);
      const ready = [...urgent].find((id) => awaitedBy(id).length === 0);
      if (ready !== undefined && urgent.size >= at - index - passed) return ready;
    }
    for (const id of left) {
      if (isPinned(id)) continue;
      const ancestors = ancestorsOf(id);
      const mayCome = (other: string): boolean =>
        !isPinned(other) && (!!byId.get(other)?.teaches || ratingOf(other) <= ratingOf(id));
      if (ancestors.every(mayCome)) return ancestors[0] ?? id;
    }
    // Only pins, or a circle, leave nothing free. The review then names what is broken.
    return [...left].find((id) => !isPinned(id)) as string;
  }

  return slots.map((planned, index) => {
    const id = isPinned(planned.id) ? planned.id : next(index);
    left.delete(id);
    const slot = slotOf.get(id) as Slot;
    const note = ' It then moved, so that lessons and "this before that" are kept.';
    return id === planned.id ? slot : { ...slot, explanation: slot.explanation + note };
  });
}
