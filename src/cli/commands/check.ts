import { describeProblem } from '../../engine/pack/problem.ts';
import { counted } from '../../engine/words.ts';
import { checkPack, type PackReport } from '../../host/check-pack.ts';
import { exitStatus, plain, print, showProgress, type ExitStatus } from '../terminal.ts';
import { withPool } from '../with-pool.ts';

export async function run(folder: string, { json }: { json?: boolean }): Promise<ExitStatus> {
  const report = await withPool((pool, signal) =>
    checkPack(folder, pool, {
      signal,
      onProgress: (progress) => showProgress({ ...progress, note: 'Checking' }),
    }),
  );
  await print(`${json ? JSON.stringify(report) : plain(describeReport(report))}\n`);
  return report.ok ? exitStatus.success : exitStatus.hasErrors;
}

function describeReport({ ok, stageCount, problems }: PackReport): string {
  if (ok) return `The pack passes: ${counted(stageCount, 'stage')} walked to a solve.`;
  const verdict = `The pack fails, with ${counted(problems.length, 'problem')}.`;
  return [...problems.map(describeProblem), verdict].join('\n');
}
