import { errorsOf, type Analysis } from '../../engine/analysis.ts';
import { kindNamed } from '../../engine/registry.ts';
import { inOrder } from '../../host/batch.ts';
import { describeAnalysis } from '../describe-analysis.ts';
import { readArguments, type PlacedLevel } from '../read-arguments.ts';
import { exitStatus, plain, print, showProgress, type ExitStatus } from '../terminal.ts';
import { withPool } from '../with-pool.ts';

interface Options {
  json?: boolean;
  count?: boolean;
  budget?: number;
}

export async function run(inputs: string[], { json, count, budget }: Options): Promise<ExitStatus> {
  const { levels, allUsable } = await readArguments(inputs);
  let status: ExitStatus = allUsable ? exitStatus.success : exitStatus.unusableInput;

  const write = async (analysis: Analysis, placed: PlacedLevel): Promise<void> => {
    const { level, place } = placed;
    if (allUsable && errorsOf(analysis).length > 0) status = exitStatus.hasErrors;
    if (json)
      return print(`${JSON.stringify({ id: level.id, title: level.title, ...analysis })}\n`);
    const gap = placed === levels[0] ? '' : '\n';
    return print(gap + plain(describeAnalysis(level, place, analysis)));
  };

  if (levels.length === 1 && !count) {
    // Starting a worker takes longer than analysing a usual level.
    const [{ level }] = levels;
    await write(kindNamed(level.kind).analyse(level, { budget }), levels[0]);
    return status;
  }
  await withPool(async (pool, signal) => {
    const onProgress = levels.length === 1 ? showProgress : undefined;
    const analyses = inOrder(
      levels,
      pool,
      ({ level }, signal) => pool.run('analyse', { level, budget, count }, { signal, onProgress }),
      { signal, onProgress: (progress) => showProgress({ ...progress, note: 'Analysing' }) },
    );
    for await (const [analysis, placed] of analyses) await write(analysis, placed);
  });
  return status;
}
