import { titleOf } from '../../core/registry.ts';
import type { WorkerPool, WorkOptions } from '../../host/workers/pool.ts';
import type { InputOf } from '../../ipc/contract.ts';
import { registry } from '../../kinds/index.ts';
import { InputError } from '../../kit/errors.ts';
import type { MainCalls } from '../thread/calls.ts';

/** Gives the path, or `null` when the user backs out. */
export async function savePicture(
  { format, withSolution, ...request }: Omit<InputOf<'level.picture'>, 'ticket'>,
  { main, pool, ...options }: WorkOptions & { main: MainCalls; pool: WorkerPool },
): Promise<string | null> {
  const level = registry.parseLevel(request.level);
  const analysis = withSolution ? await pool.run('analyse', { level }, options) : undefined;
  if (analysis?.solution === null) {
    throw new InputError(`There is no solution to draw. ${analysis.summary}`);
  }
  const picture = registry.kindNamed(level.kind).pictureOf(level, analysis?.solution);
  return main.saveFile({
    title: `${titleOf(registry, level)}${withSolution ? ' solution' : ''}`,
    label: `${format.toUpperCase()} picture`,
    extension: format,
    content: format === 'svg' ? picture.svg : await main.drawPng(picture),
  });
}
