import { setFlagsFromString } from 'node:v8';
import { describeProblem, suiteNames, suiteTitles } from '../../core/pack/problem.ts';
import type { CheckReport } from '../../host/pack/check-pack.ts';
import { counted } from '../../kit/words.ts';
import { exitStatus, plain, print, showProgress, type ExitStatus } from '../terminal.ts';
import { withPool } from '../with-pool.ts';

export async function run(path: string, { json }: { json?: boolean }): Promise<ExitStatus> {
  optimiseLess();
  const report = await withPool(async (pool, signal) => {
    // The workers load their code while this thread loads its own.
    pool.warm();
    const { checkPack } = await import('../../host/pack/check-pack.ts');
    const { withPackAt } = await import('../../host/pack/pack-zip.ts');
    return withPackAt(
      path,
      (folder) =>
        checkPack(folder, pool, {
          signal,
          onProgress: (progress) => showProgress({ ...progress, note: 'Checking' }),
        }),
      signal,
    );
  });
  await print(`${json ? JSON.stringify(report) : plain(describeReport(report))}\n`);
  return report.ok ? exitStatus.success : exitStatus.hasErrors;
}

/**
 * A check runs much code briefly. Node 20 has no middle compiler, and spends longer optimising that
 * code, again on each worker, than running it. Later releases have other flags.
 */
function optimiseLess(): void {
  if (!process.versions.v8.startsWith('11.3.')) return;
  setFlagsFromString('--interrupt-budget=1000000');
  setFlagsFromString('--no-turbo-inlining');
}

function describeReport({
  ok,
  stageCount,
  suites,
  problems,
  notCompared,
  warnings,
}: CheckReport): string {
  const outcomes = suiteNames.map((suite) => {
    const reason = suites[suite] === 'skipped' ? ', as the pack is data only' : '';
    return `${suiteTitles[suite]}: ${suites[suite]}${reason}`;
  });
  const verdict = ok
    ? `The pack passes: ${counted(stageCount, 'stage')} walked to a solve.`
    : `The pack fails, with ${counted(problems.length, 'problem')}.`;
  return [...problems.map(describeProblem), ...outcomes, ...notCompared, ...warnings, verdict].join(
    '\n',
  );
}
