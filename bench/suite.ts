/** One piece of work, done by Levelproof and by a peer. Times are milliseconds, of CPU unless said. */
export interface Row {
  work: string;
  ours: number;
  /** Of both figures, where they are not times. */
  unit?: 'MB';
  peer?: { name: string; time: number };
  /** The least that the peer's time, divided by ours, may be. A row without one only informs. */
  target?: number;
}

export interface Suite {
  /** What `npm run bench -- FILTER` matches. */
  name: string;
  run(): Iterable<Row> | AsyncIterable<Row>;
}

/** A suite cannot run, for want of something that the message says how to get. */
export class Unavailable extends Error {}

/** Counts every thread, so compiling and collecting garbage are charged too. */
export function cpuTimeOf(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}
