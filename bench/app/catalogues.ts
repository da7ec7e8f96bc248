import { existsSync, renameSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { folders, root } from '../../scripts/setup/project.mjs';
import { registry } from '../../src/kinds/index.ts';
import type { Level } from '../../src/kit/level.ts';
import { engineHashIn } from '../../src/main/analysis/engine-hash.ts';
import { Catalogue } from '../../src/main/catalogue/catalogue.ts';
import { analysisKeyOf } from '../../src/main/catalogue/keys.ts';
import { currentVersion } from '../../src/main/catalogue/migrations.ts';
import { mixedLevels } from '../pack/levels.ts';

const builtEngine = (): string => engineHashIn(join(root, folders.app, 'main'));

export const titleWords = ['amber', 'birch', 'cedar', 'dune', 'ember', 'fjord', 'grove'];

/** `count` levels that take the puzzles in turn, all analysed, with the first one open. */
export function writeCatalogue(path: string, puzzles: readonly Level[], count: number): void {
  const catalogue = new Catalogue(path, builtEngine());
  const put = (from: number, to: number): unknown =>
    catalogue.apply(
      Array.from({ length: to - from }, (_, offset) => {
        const index = from + offset;
        const title = `${titleWords[index % titleWords.length]} ${index}`;
        const level = { ...puzzles[index % puzzles.length], id: `level-${index}`, title };
        return { type: 'putLevel', level };
      }),
    );
  put(0, puzzles.length);
  for (const level of puzzles) {
    catalogue.storeStatuses([
      [analysisKeyOf(level), registry.kindNamed(level.kind).analyse(level)],
    ]);
  }
  for (let from = puzzles.length; from < count; from += 5000) {
    put(from, Math.min(count, from + 5000));
  }
  if (catalogue.nextUnanalysed([])) throw new Error('A level was left without a status.');
  catalogue.setPreferences({ theme: 'light', packId: null, levelId: 'level-0' });
  catalogue.close();
}

export function generated(kind: string, side: number): Level {
  return registry.kindNamed(kind).generate({ size: { width: side, height: side }, seed: 'bench' });
}

/** The path of a mixed catalogue that opens on a Tents 15×15. It is kept between runs. */
export function catalogueOf(count: number): string {
  const name = `levelproof-bench-${currentVersion}-${builtEngine().slice(0, 12)}-${count}`;
  const path = join(tmpdir(), `${name}.levelproof`);
  if (!existsSync(path)) {
    writeCatalogue(`${path}.${process.pid}`, [generated('tents', 15), ...mixedLevels(99)], count);
    renameSync(`${path}.${process.pid}`, path);
  }
  return path;
}
