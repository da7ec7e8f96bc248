import { isSameOrder } from './edition.ts';

/**
 * Joins two orders that grew from `base`. A stage that either side removed stays out, unless it is
 * among `kept`. One that either added follows its own predecessor. Where both reordered, theirs holds.
 */
export function mergedOrder(
  orders: Record<'base' | 'ours' | 'theirs', readonly string[]>,
  kept: ReadonlySet<string>,
): string[] {
  const { base, ours, theirs } = orders;
  const [lead, other] = isSameOrder(theirs, base) ? [ours, theirs] : [theirs, ours];
  const [inBase, inLead, inOther] = [base, lead, other].map((ids) => new Set(ids));
  const stays = (id: string): boolean =>
    kept.has(id) || !inBase.has(id) || (inLead.has(id) && inOther.has(id));
  let group: string[] = [];
  const first = group;
  const followers = new Map<string, string[]>();
  for (const id of other) {
    if (inLead.has(id)) followers.set(id, (group = []));
    else group.push(id);
  }
  return [...first, ...lead.flatMap((id) => [id, ...(followers.get(id) ?? [])])].filter(stays);
}
