import { titleOf } from '../../core/registry.ts';
import { registry } from '../../kinds/index.ts';
import type { Patch, Rework } from '../../kit/analysis.ts';
import type { Level } from '../../kit/level.ts';
import { call } from '../bridge.ts';
import { stillApplies } from './basis.ts';
import { currentLevel } from './catalogue.ts';
import { editLevel } from './level-edits.ts';
import { notify } from './notices.ts';
import { runWork, type WorkOptions } from './work.ts';

export function patched(level: Level, patch: Patch): Level {
  return { ...level, ...patch };
}

/** Runs a task of the level's kind on a worker. Gives `undefined` if it fails or is stopped. */
export function runTask<T>(
  label: string,
  level: Level,
  task: string,
  input?: unknown,
  options: WorkOptions = { makesNothing: true },
): Promise<T | undefined> {
  return runWork(
    label,
    (ticket) => call('level.task', { ticket, level, task, input }) as Promise<T>,
    options,
  );
}

/** Runs a task that edits the open level, and makes its result one undo step. */
export async function rework(label: string, task: string, input?: unknown): Promise<void> {
  const level = currentLevel();
  if (!level) return;
  const outcome = await runTask<Rework>(label, level, task, input, { makesNothing: false });
  if (!outcome || !stillApplies(label, level)) return;
  const isOpen = currentLevel() === level;
  editLevel(label, patched(level, outcome.patch));
  const title = isOpen ? outcome.note : `${titleOf(registry, level)}: ${outcome.note ?? label}`;
  if (title) notify({ tone: 'success', title, topic: 'rework' });
}
