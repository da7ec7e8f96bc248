import type { Patch, Rework } from '../../engine/analysis.ts';
import type { Level } from '../../engine/level.ts';
import { call } from '../bridge.ts';
import { currentLevel } from './catalogue.ts';
import { editLevel } from './level-edits.ts';
import { notify } from './notices.ts';
import { runWork } from './work.ts';

export function patched(level: Level, patch: Patch): Level {
  return { ...level, ...patch };
}

/** Runs a task of the level's kind on a worker. Gives `undefined` if it fails or is stopped. */
export function runTask<T>(
  label: string,
  level: Level,
  task: string,
  input?: unknown,
): Promise<T | undefined> {
  return runWork(
    label,
    (ticket) => call('level.task', { ticket, level, task, input }) as Promise<T>,
  );
}

/** Runs a task that edits the open level, and makes its result one undo step. */
export async function rework(label: string, task: string, input?: unknown): Promise<void> {
  const level = currentLevel();
  if (!level) return;
  const outcome = await runTask<Rework>(label, level, task, input);
  if (!outcome) return;
  if (currentLevel() !== level) {
    notify({ tone: 'info', title: `The level changed, so “${label}” was not applied.` });
    return;
  }
  editLevel(label, patched(level, outcome.patch));
  if (outcome.note) notify({ tone: 'success', title: outcome.note, topic: 'rework' });
}
