/** The one conformance check, behind export, `levelproof check` and `levelproof/testing`. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { checkDeclaration } from '../../core/pack/check-declaration.ts';
import { usualEconomies } from '../../core/pack/economy.ts';
import { brandFile, catalogFile, publicFolder, stagesName } from '../../core/pack/layout.ts';
import { lookFaultsOf } from '../../core/pack/look.ts';
import { notComparedIn } from '../../core/pack/models.ts';
import {
  brokenPromise,
  problemsOf,
  remedies,
  suiteNames,
  type PackProblem,
  type SuiteName,
} from '../../core/pack/problem.ts';
import { translationWarningsOf } from '../../core/pack/translation.ts';
import { registry } from '../../kinds/index.ts';
import { attempt, InputError } from '../../kit/errors.ts';
import { looksLikeSource } from '../source/folder.ts';
import { inOrder } from '../workers/batch.ts';
import type { WorkerPool, WorkOptions } from '../workers/pool.ts';
import { checkShell, hasShell } from './check-shell.ts';
import { looksLikePack, openPack, type PackFolder } from './pack-folder.ts';

export interface CheckReport {
  ok: boolean;
  stageCount: number;
  suites: Record<SuiteName, 'passed' | 'failed' | 'skipped'>;
  problems: PackProblem[];
  /** Sentences on the figures that could not be derived again. They fail nothing. */
  notCompared: string[];
  /** Sentences on translated phrases that stay English. They fail nothing either. */
  warnings: string[];
}

export interface CheckOptions extends WorkOptions {
  /** Whether the pack must be a game shell. Unless told, the check sees whether it is one. */
  shell?: boolean;
}

const mostStagesPerJob = 8;

/** A pack that has lost its brand is still a pack, and fails for it. */
export function holdsPack(folder: string): boolean {
  return looksLikePack(folder) || existsSync(join(folder, publicFolder, stagesName, catalogFile));
}

/** Derives every claim again from the files on disk. Throws an `InputError` if there is no pack. */
export async function checkPack(
  folder: string,
  pool: WorkerPool,
  { shell = hasShell(folder), ...options }: CheckOptions = {},
): Promise<CheckReport> {
  if (!holdsPack(folder)) {
    if (looksLikeSource(folder))
      throw new InputError(
        `${folder} is a source folder. \`levelproof build\` exports and checks it.`,
      );
    const cause = existsSync(folder) ? `it has no ${brandFile}` : 'there is no such folder';
    throw new InputError(`${folder} is not a pack: ${cause}.`);
  }
  const pack = attempt(() => openPack(folder));
  const isRead = !(pack instanceof InputError);
  const problems = [
    ...(isRead ? await checkData(pack, pool, options) : [unreadable(pack)]),
    ...(shell ? checkShell(folder, isRead ? pack.brand : undefined) : []),
  ];
  const outcomes = suiteNames.map((suite) => {
    if (suite === 'shell' && !shell) return [suite, 'skipped'];
    return [suite, problemsOf(suite, problems).length > 0 ? 'failed' : 'passed'];
  });
  return {
    ok: problems.length === 0,
    stageCount: isRead ? pack.catalog.stages.length : 0,
    suites: Object.fromEntries(outcomes) as CheckReport['suites'],
    problems,
    notCompared: isRead ? notComparedIn(registry, pack.catalog) : [],
    warnings: isRead ? translationWarningsOf(registry, pack.brand.look) : [],
  };
}

function unreadable({ message }: InputError): PackProblem {
  return brokenPromise(
    { suite: 'declaration', stage: null, claim: 'files', remedy: remedies.files, unread: true },
    'a brand and a catalogue',
    message,
  );
}

async function checkData(
  { brand, catalog, stagesFolder, files, look = {} }: PackFolder,
  pool: WorkerPool,
  { signal, onProgress }: WorkOptions,
): Promise<PackProblem[]> {
  const problems = checkDeclaration(registry, brand, catalog, files);
  const remedy = 'Mend it in the Game view, or in brand.json and public/brand, and export again.';
  const about = { suite: 'declaration', stage: null, claim: 'look', remedy } as const;
  problems.push(
    ...lookFaultsOf(look).map((fault) => brokenPromise(about, 'a whole and readable look', fault)),
  );
  const {
    modelVersion,
    shippedFields,
    budget,
    fields,
    hasWalks,
    economy = usualEconomies.load,
  } = catalog;
  const total = catalog.stages.length;
  // A small pack goes in smaller jobs, so that every worker gets several.
  const size = Math.min(mostStagesPerJob, Math.ceil(total / (4 * pool.size)) || 1);
  const jobs = Array.from({ length: Math.ceil(total / size) }, (_, index) =>
    catalog.stages.slice(index * size, (index + 1) * size),
  );
  const checks = inOrder(
    jobs,
    pool,
    (entries, signal) =>
      pool.run(
        'checkStageFiles',
        { stagesFolder, entries, modelVersion, shippedFields, economy, budget, fields, hasWalks },
        { signal },
      ),
    { signal },
  );
  let done = 0;
  for await (const [found, entries] of checks) {
    problems.push(...found);
    done += entries.length;
    onProgress?.({ done, total });
  }
  return problems;
}
