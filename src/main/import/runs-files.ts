import { basename } from 'node:path';
import { runsFileExtension } from '../../core/playtest/run.ts';

/** Takes runs files out of what was given to the level importer, and says where they belong. */
export function withoutRunsFiles(given: readonly string[]): {
  paths: string[];
  failures: string[];
} {
  const holdsRuns = (path: string): boolean => path.toLowerCase().endsWith(`.${runsFileExtension}`);
  const advice = 'This file holds playtest runs, not levels. Open it with "Import runs…".';
  return {
    paths: given.filter((path) => !holdsRuns(path)),
    failures: given.filter(holdsRuns).map((path) => `${basename(path)}: ${advice}`),
  };
}
