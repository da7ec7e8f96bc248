/** A game's src/ holds its identity and nothing else, so that no game drifts from the player. */
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import JSON5 from 'json5';
import { brandFile, isHousekeeping, type Brand } from '../../core/pack/layout.ts';
import {
  brokenPromise,
  disagreements,
  remedies,
  type PackProblem,
} from '../../core/pack/problem.ts';
import { brandSource } from '../../core/pack/shell.ts';
import { isRecord, sortedJsonOf } from '../../kit/collections.ts';
import { causeOf, readInside, resolveInside } from '../files.ts';

const sourceFolder = 'src';
const shellFiles: readonly string[] = ['brand.js', 'main.jsx'];

/** Data may be exported into a game that has a src/ of its own, which is no shell. */
export function hasShell(folder: string): boolean {
  return shellFiles.some((name) => existsSync(join(folder, sourceFolder, name)));
}

export function checkShell(folder: string, brand: Brand | undefined): PackProblem[] {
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
    if (shellFiles.includes(name)) {
      const source = reading(path, () => String(readInside(folder, path)));
      if (path === brandSource && source !== undefined && brand) {
        problems.push(...checkBrandSource(source, brand));
      }
    } else if (!isHousekeeping(name)) {
      report(
        path,
        `${path} is there too.`,
        `Move it out of ${sourceFolder}/; a test goes in test/.`,
      );
    }
  }
  return problems;
}

/** The game runs on this copy of the brand, and saves its players' progress under its id. */
function checkBrandSource(source: string, brand: Brand): PackProblem[] {
  const remedy = `It must repeat ${brandFile}, so undo the edit. To change the brand, export again.`;
  const about = { suite: 'declaration', stage: null, claim: brandSource, remedy } as const;
  const stated = brandInSource(source);
  if (!stated) {
    const finding = `${brandSource} is not just \`export const brand = { … };\` with plain values.`;
    return [brokenPromise(about, 'a game with its own brand', finding)];
  }
  const content = isRecord(stated.content) ? stated.content : {};
  const values: Record<string, [stated: unknown, declared: unknown]> = {
    id: [stated.id, brand.id],
    name: [stated.name, brand.name],
    'content.stagesDir': [content.stagesDir, brand.content.stagesDir],
    'content.stageCount': [content.stageCount, brand.content.stageCount],
    look: [sortedJsonOf(stated.look), sortedJsonOf(brand.look)],
  };
  return Object.entries(values).flatMap(([field, both]) =>
    disagreements({ ...about, claim: `${brandSource} ${field}` }, ...both),
  );
}

/** The brand in a shell's src/brand.js, if that is plain data. The file is read, and never run. */
export function brandInSource(source: string): Record<string, unknown> | undefined {
  try {
    // What is left must be the one value and comments, in any style that a formatter gives it.
    const brand: unknown = JSON5.parse(
      source.replace(/^\uFEFF?export\s+const\s+brand\s*=([^]*\});?/m, '$1'),
    );
    return isRecord(brand) ? brand : undefined;
  } catch {
    return undefined;
  }
}
