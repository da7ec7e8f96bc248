/** A game's src/ holds its identity and nothing else, so that no game drifts from the player. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isHousekeeping } from '../engine/pack/layout.ts';
import { brokenPromise, remedies, type PackProblem } from '../engine/pack/problem.ts';
import { causeOf, readInside, resolveInside } from './files.ts';

const sourceFolder = 'src';
const shellFiles: readonly string[] = ['brand.js', 'main.jsx'];

/** Data may be exported into a game that has a src/ of its own, which is no shell. */
export function hasShell(folder: string): boolean {
  return shellFiles.some((name) => existsSync(join(folder, sourceFolder, name)));
}

export function checkShell(folder: string): PackProblem[] {
  const problems: PackProblem[] = [];
  const report = (path: string, finding: string, remedy: string): void => {
    const promise = `exactly ${shellFiles.join(' and ')} in ${sourceFolder}/`;
    const claim = { suite: 'shell', stage: null, claim: path, remedy } as const;
    problems.push(brokenPromise(claim, promise, finding));
  };
  const reading = <T>(path: string, read: () => T): T | undefined => {
    try {
      return read();
    } catch (error) {
      report(path, `${path} cannot be read. ${causeOf(error)}`, remedies.files);
      return undefined;
    }
  };

  const names = reading(sourceFolder, () => readdirSync(resolveInside(folder, sourceFolder)));
  if (!names) return problems;
  for (const name of new Set([...shellFiles, ...names.sort()])) {
    const path = `${sourceFolder}/${name}`;
    if (shellFiles.includes(name)) reading(path, () => readInside(folder, path));
    else if (!isHousekeeping(name)) {
      report(
        path,
        `${path} is there too.`,
        `Move it out of ${sourceFolder}/; a test goes in test/.`,
      );
    }
  }
  return problems;
}
