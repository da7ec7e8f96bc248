/**
 * Parts a level into what ships and the designer's workshop. A field is named by its path, such as
 * `theme` or `pieces.colour`, and ships only if its kind or its pack names it.
 */
import { groupedBy, isRecord, sortedJsonOf } from '../../kit/collections.ts';
import type { Level } from '../../kit/level.ts';
import { gameFieldsIn } from '../absent-kind.ts';
import { isSamePuzzle } from '../puzzle.ts';
import { ratedAsOf } from '../rated-as.ts';
import type { Registry } from '../registry.ts';

type Fields = Record<string, unknown>;
type Role = 'ships' | 'partly' | 'workshop';
type RoleOf = (path: string) => Role;

function rolesFor(
  registry: Registry,
  levels: readonly Level[],
  declared: readonly string[],
): RoleOf {
  const ofKinds = levels.flatMap((level) => gameFieldsIn(registry.kindNamed(level.kind), level));
  const paths = ['kind', 'id', 'title', 'ratedAs', ...ofKinds, ...declared];
  return (path) => {
    if (paths.includes(path)) return 'ships';
    return paths.some((other) => other.startsWith(`${path}.`)) ? 'partly' : 'workshop';
  };
}

export interface PartedLevel {
  shipped: Level;
  /** The paths of the workshop's fields. */
  leftOut: string[];
}

export function parted(registry: Registry, level: Level, declared: readonly string[]): PartedLevel {
  const roleOf = rolesFor(registry, [level], declared);
  const leftOut = new Set<string>();
  const shippedAmong = (fields: Fields, prefix: string): Fields =>
    Object.fromEntries(
      Object.entries(fields).flatMap(([name, value]): [string, unknown][] => {
        if (value === undefined) return [];
        const path = prefix + name;
        const role = roleOf(path);
        const within = (inner: Fields): Fields => shippedAmong(inner, `${path}.`);
        if (role === 'ships') return [[name, value]];
        if (role === 'partly' && isRecord(value)) return [[name, within(value)]];
        if (role === 'partly' && isRecords(value)) return [[name, value.map(within)]];
        leftOut.add(path);
        return [];
      }),
    );
  // A rating that was chosen for an earlier puzzle says nothing of this one.
  const ratedAs = ratedAsOf(registry, level);
  return { shipped: shippedAmong({ ...level, ratedAs }, '') as Level, leftOut: [...leftOut] };
}

/** A pack's stage, with the workshop of the catalogue's level that it is to replace. */
export function withWorkshopOf<L extends Level>(
  registry: Registry,
  own: L,
  stage: L,
  declared: readonly string[],
): L {
  const roleOf = rolesFor(registry, [own, stage], declared);
  const joined = (ours: Fields, theirs: Fields, prefix: string): Fields => {
    const kept = Object.entries(ours).flatMap(([name, value]): [string, unknown][] => {
      const role = roleOf(prefix + name);
      if (role === 'workshop') return [[name, value]];
      const inner =
        role === 'partly' ? within(value, theirs[name], `${prefix}${name}.`) : undefined;
      return inner === undefined ? [] : [[name, inner]];
    });
    return { ...theirs, ...Object.fromEntries(kept) };
  };
  const within = (ours: unknown, theirs: unknown, prefix: string): unknown => {
    if (isRecord(ours)) return joined(ours, isRecord(theirs) ? theirs : {}, prefix);
    if (!isRecords(ours) || !isRecords(theirs)) return theirs ?? ours;
    return theirs.map((item, index) => {
      const same = item.id === undefined ? ours[index] : ours.find(({ id }) => id === item.id);
      return joined(same ?? {}, item, prefix);
    });
  };
  const level = joined(own, stage, '') as L;
  if (isSamePuzzle(registry, own, stage)) return level;
  return (registry.kindNamed(level.kind).refitWorkshop?.(level) ?? level) as L;
}

/**
 * A level as the parts that two people can change apart, by name: its `puzzle`, whose fields hold
 * only together, and each other field but its id.
 */
export function partsOf(registry: Registry, { id: _, ...level }: Level): Record<string, Fields> {
  const ofGame = gameFieldsIn(registry.kindNamed(level.kind), level).map(
    (path) => path.split('.')[0],
  );
  const nameOf = ([field]: [string, unknown]): string =>
    field === 'kind' || ofGame.includes(field) ? 'puzzle' : field;
  const groups = groupedBy(Object.entries(level), nameOf);
  return Object.fromEntries(groups.map((group) => [nameOf(group[0]), Object.fromEntries(group)]));
}

/** The names under which two records hold different values. */
export function differingIn(one: Fields, other: Fields): string[] {
  return Object.keys({ ...one, ...other })
    .filter((name) => sortedJsonOf(one[name]) !== sortedJsonOf(other[name]))
    .sort();
}

function isRecords(value: unknown): value is Fields[] {
  return Array.isArray(value) && value.every(isRecord);
}
