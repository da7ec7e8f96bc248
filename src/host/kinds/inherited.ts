/**
 * The scripts of the studio's kinds, which every thread that is started later inherits. This file
 * imports no kind, so that Electron's main can use it and start without them.
 */
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';

export interface NamedKind {
  name: string;
  /** The text of a `KindScript`. */
  script: string;
}

const key = 'levelproof kinds';

export const namedKinds = (): NamedKind[] => (getEnvironmentData(key) ?? []) as NamedKind[];
export const passOn = (all: NamedKind[]): void => setEnvironmentData(key, all);

/** Those that these stages need. */
export const namedKindsOf = (stages: readonly { kind: string }[]): NamedKind[] =>
  namedKinds().filter(({ name }) => stages.some(({ kind }) => kind === name));
