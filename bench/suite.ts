import { messageOf } from '../src/kit/errors.ts';

/** One piece of work, done by Levelproof and by a peer. Times are milliseconds, of CPU unless said. */
export interface Row {
  work: string;
  ours: number;
  /** Of both figures, where they are not times. */
  unit?: 'MB';
  /** Both figures have no unit, the higher is the better, and `target` is the least that ours may be. */
  isScore?: boolean;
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

/** Reads reference data, without which a suite cannot run. */
export function available<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new Unavailable(messageOf(error));
  }
}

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
