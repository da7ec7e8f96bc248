import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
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

export const frame = 1000 / 60;

/** For a row whose target is a fixed amount, with no peer. */
export const limitOf = (time: number): Pick<Row, 'peer' | 'target'> => ({
  peer: { name: 'the limit', time },
  target: 1,
});

export const caseText = (name: string): string =>
  readFileSync(new URL(`../fixtures/cases/${name}`, import.meta.url), 'utf8');

/** Gives `work`, which must be synchronous, an empty folder, and then removes it. */
export function inTemporaryFolder<T>(work: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), 'levelproof-bench-'));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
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
