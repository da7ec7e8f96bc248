import { existsSync, readFileSync, statSync } from 'node:fs';
import { refuseUnreadable } from '../../host/files.ts';
import { namedKinds } from '../../host/kinds/inherited.ts';
import { inOrder } from '../../host/workers/batch.ts';
import { registry } from '../../kinds/index.ts';
import { errorsOf } from '../../kit/analysis.ts';
import { InputError } from '../../kit/errors.ts';
import { decodeText, normaliseText } from '../../kit/formats/text.ts';
import type { Level } from '../../kit/level.ts';
import { describeAnalysis, type QueueShare, type Report } from '../describe-analysis.ts';
import { readArguments, type PlacedLevel } from '../read-arguments.ts';
import { exitStatus, plain, print, showProgress, type ExitStatus } from '../terminal.ts';

interface Options {
  json?: boolean;
  count?: boolean;
  budget?: number;
  queues?: string;
  solutions?: number;
}

export async function run(inputs: string[], options: Options): Promise<ExitStatus> {
  const { json, count, budget, solutions: list } = options;
  const given = options.queues === undefined ? undefined : patternIn(options.queues);
  const patternOf = (level: Level): string | undefined =>
    hasQueues(level) ? (given ?? ownPatternOf(level)) : undefined;
  const { levels, allUsable } = await readArguments(inputs);
  if (given !== undefined && levels.length > 0 && !levels.some(({ level }) => hasQueues(level))) {
    throw new InputError('--queues needs a level of a kind that has a queue.');
  }
  let status: ExitStatus = allUsable ? exitStatus.success : exitStatus.unusableInput;

  const write = async (analysis: Report, placed: PlacedLevel): Promise<void> => {
    const { level, place } = placed;
    if (allUsable && errorsOf(analysis).length > 0) status = exitStatus.hasErrors;
    const { id, title, kind } = level;
    const techniques = registry.kindNamed(kind).techniquesOf(analysis, level);
    if (json) return print(`${JSON.stringify({ id, title, kind, ...analysis, techniques })}\n`);
    const gap = placed === levels[0] ? '' : '\n';
    return print(gap + plain(describeAnalysis(level, place, analysis)));
  };

  if (
    levels.length === 1 &&
    !count &&
    budget === undefined &&
    namedKinds().length === 0 &&
    list === undefined &&
    patternOf(levels[0].level) === undefined
  ) {
    // Starting a worker takes longer than analysing a usual level. Other work may be long, and
    // Ctrl+C is heard only while this thread is free.
    const [{ level }] = levels;
    await write(registry.kindNamed(level.kind).analyse(level), levels[0]);
    return status;
  }
  const { withPool } = await import('../with-pool.ts');
  await withPool(async (pool, signal) => {
    const onProgress = levels.length === 1 ? showProgress : undefined;
    const analyses = inOrder(
      levels,
      pool,
      async ({ level }, signal): Promise<Report> => {
        const job = { signal, onProgress };
        const analysis: Report = await pool.run('analyse', { level, budget, count }, job);
        if (list !== undefined)
          analysis.listed = await pool.run(
            'listSolutions',
            { level, most: list, budget: count ? Infinity : budget },
            job,
          );
        const pattern = patternOf(level);
        if (pattern === undefined) return analysis;
        const report = await pool.run('task', { level, task: 'queues', input: { pattern } }, job);
        const { solved, total } = report as QueueShare;
        // The pattern stands in for a queue that the level lacks.
        const findings = analysis.findings.filter(({ code }) => code !== 'empty-queue');
        return { ...analysis, findings, queues: { solved, total } };
      },
      { signal, onProgress: (progress) => showProgress({ ...progress, note: 'Analysing' }) },
    );
    for await (const [analysis, placed] of analyses) await write(analysis, placed);
  });
  return status;
}

/** The argument is a pattern, or the name of a file of them. */
function patternIn(argument: string): string {
  if (!existsSync(argument) && /^[^#]*[./\\]/.test(argument))
    throw new InputError(`--queues: there is no file ${argument}.`);
  if (!existsSync(argument) || !statSync(argument).isFile()) return normaliseText(argument);
  refuseUnreadable(argument);
  return decodeText(readFileSync(argument));
}

/** A studio's own field of this name may hold anything. */
function ownPatternOf({ pattern }: Level): string | undefined {
  return typeof pattern === 'string' &&
    /^[IOTSZJL\s,;^!p\d]*[*[;][IOTSZJL\s,;^!p\d*[\]]*$/i.test(pattern)
    ? pattern
    : undefined;
}

function hasQueues(level: Level): boolean {
  return Object.hasOwn(registry.kindNamed(level.kind).tasks, 'queues');
}
