import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../engine/errors.ts';
import { attempt } from '../engine/formats/attempt.ts';
import { checkDeclaration } from '../engine/pack/check-declaration.ts';
import { brandFile, catalogFile, publicFolder, stagesName } from '../engine/pack/layout.ts';
import type { PackProblem } from '../engine/pack/problem.ts';
import { modelVersion } from '../engine/rating.ts';
import { inOrder } from './batch.ts';
import { looksLikePack, openPack } from './pack-folder.ts';
import type { WorkerPool, WorkOptions } from './pool.ts';

export interface PackReport {
  ok: boolean;
  stageCount: number;
  problems: PackProblem[];
}

/** Derives every claim again from the files on disk. Throws an `InputError` if there is no pack. */
export async function checkPack(
  folder: string,
  pool: WorkerPool,
  options: WorkOptions = {},
): Promise<PackReport> {
  if (!looksLikePack(folder) && !existsSync(join(folder, publicFolder, stagesName, catalogFile))) {
    const cause = existsSync(folder) ? `it has no ${brandFile}` : 'there is no such folder';
    throw new InputError(`${folder} is not a pack: ${cause}.`);
  }
  const pack = attempt(() => openPack(folder));
  if (pack instanceof InputError) {
    const { message } = pack;
    const problem: PackProblem = { suite: 'declaration', stage: null, claim: 'files', message };
    return { ok: false, stageCount: 0, problems: [problem] };
  }

  const { brand, catalog, stagesFolder, files } = pack;
  const problems = checkDeclaration(brand, catalog, files);
  const sameModel = catalog.modelVersion === modelVersion;
  const checks = inOrder(
    catalog.stages,
    pool,
    (entry, signal) => pool.run('checkStageFile', { stagesFolder, entry, sameModel }, { signal }),
    options,
  );
  for await (const [found] of checks) problems.push(...found);
  return { ok: problems.length === 0, stageCount: catalog.stages.length, problems };
}
