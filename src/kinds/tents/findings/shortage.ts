const mostShortages = 5;

/** Claimants that together have less room than they need, and all the places open to them. */
export interface Shortage {
  claimants: number[];
  places: number[];
}

/** Gives each claimant one of its places, by augmenting paths, and reports where that fails. */
export function findShortages(
  claimants: readonly number[],
  placesOf: (claimant: number) => number[],
  capacityOf: (place: number) => number = () => 1,
): Shortage[] {
  const holders = new Map<number, Set<number>>();
  const held = new Map<number, number>();
  const shortages: Shortage[] = [];
  const reported = new Set<number>();

  for (const claimant of claimants) {
    const queue = [claimant];
    const reachedBy = new Map<number, number>();
    let vacancy: number | undefined;
    for (let at = 0; at < queue.length && vacancy === undefined; at++) {
      for (const place of placesOf(queue[at])) {
        if (reachedBy.has(place)) continue;
        reachedBy.set(place, queue[at]);
        const present = holders.get(place) ?? new Set();
        holders.set(place, present);
        if (present.size < capacityOf(place)) vacancy ??= place;
        else queue.push(...present);
      }
    }
    if (vacancy === undefined && !queue.some((other) => reported.has(other))) {
      shortages.push({ claimants: queue, places: [...reachedBy.keys()] });
      for (const other of queue) reported.add(other);
      if (shortages.length === mostShortages) break;
    }
    while (vacancy !== undefined) {
      const mover: number = reachedBy.get(vacancy) ?? claimant;
      const left: number | undefined = held.get(mover);
      holders.get(vacancy)?.add(mover);
      held.set(mover, vacancy);
      if (left !== undefined) holders.get(left)?.delete(mover);
      vacancy = left;
    }
  }
  return shortages;
}
