/** The groups, and the items in each, keep the order in which they first appear. */
export function groupedBy<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

export function clamped(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** `array`, or a longer copy when it holds fewer than `length` numbers. */
export function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const longer = new Int32Array(2 * length);
  longer.set(array);
  return longer;
}

/** A linked list of numbers for each key. Node `n` holds `nodes[n]`, then `nodes[n + 1]` is next. */
export class IntLists {
  /** The first node of each key's list; 0 ends a list. */
  readonly first: Int32Array;
  nodes: Int32Array;
  private end = 2;

  constructor(keys: number, expected = 2 * keys) {
    this.first = new Int32Array(keys);
    this.nodes = new Int32Array(2 * expected + 2);
  }

  add(key: number, value: number): void {
    this.nodes = withRoom(this.nodes, this.end + 2);
    this.nodes[this.end] = value;
    this.nodes[this.end + 1] = this.first[key];
    this.first[key] = this.end;
    this.end += 2;
  }
}

/** The indices of a longest run of values, not always adjacent, in which each `follows` the last. */
export function longestRise<T>(
  values: readonly T[],
  follows: (later: T, earlier: T) => boolean,
): Set<number> {
  const ends: number[] = [];
  const before = values.map((value, index) => {
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (follows(value, values[ends[middle]])) low = middle + 1;
      else high = middle;
    }
    ends[low] = index;
    return ends[low - 1] ?? -1;
  });
  const rise = new Set<number>();
  for (let index = ends.at(-1) ?? -1; index >= 0; index = before[index]) rise.add(index);
  return rise;
}

/** The same text whatever the order of the fields. */
export function sortedJsonOf(content: unknown): string {
  return JSON.stringify(content, (_name, value: unknown) =>
    isRecord(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}
