import { describeProblem, suiteNames, suiteTitles } from '../../engine/pack/problem.ts';
import { counted } from '../../engine/words.ts';
import { checkPack, type PackReport } from '../../host/check-pack.ts';
import { withPackAt } from '../../host/pack-zip.ts';
import { exitStatus, plain, print, showProgress, type ExitStatus } from '../terminal.ts';
import { withPool } from '../with-pool.ts';

export async function run(path: string, { json }: { json?: boolean }): Promise<ExitStatus> {
  const report = await withPool((pool, signal) =>
    withPackAt(
      path,
      (folder) =>
        checkPack(folder, pool, {
          signal,
          onProgress: (progress) => showProgress({ ...progress, note: 'Checking' }),
        }),
      signal,
    ),
  );
  await print(`${json ? JSON.stringify(report) : plain(describeReport(report))}\n`);
  return report.ok ? exitStatus.success : exitStatus.hasErrors;
}

function describeReport({ ok, stageCount, suites, problems }: PackReport): string {
  const outcomes = suiteNames.map((suite) => {
    const reason = suites[suite] === 'skipped' ? ', as the pack is data only' : '';
    return `${suiteTitles[suite]}: ${suites[suite]}${reason}`;
  });
  const verdict = ok
    ? `The pack passes: ${counted(stageCount, 'stage')} walked to a solve.`
    : `The pack fails, with ${counted(problems.length, 'problem')}.`;
  return [...problems.map(describeProblem), ...outcomes, verdict].join('\n');
}
