import type { Fix } from '../../engine/analysis.ts';
import type { Level } from '../../engine/level.ts';
import { call } from '../bridge.ts';
import { currentLevel } from './catalogue.ts';
import { editLevel } from './level-edits.ts';
import { notify } from './notices.ts';
import { runWork } from './work.ts';

export function patched(level: Level, patch: Record<string, unknown>): Level {
  return { ...level, ...patch };
}

/** Applies a fix that was offered for `level`, as one undo step, unless the level has changed since. */
export async function applyFix(level: Level, fix: Fix): Promise<void> {
  const outcome =
    'patch' in fix
      ? fix
      : ((await runWork(fix.label, (ticket) =>
          call('level.task', { ticket, level, task: fix.task, input: fix.input }),
        )) as { patch: Record<string, unknown> } | undefined);
  if (!outcome) return;
  if (currentLevel() === level) editLevel(fix.label, patched(level, outcome.patch));
  else notify({ tone: 'info', title: `The level changed, so “${fix.label}” was not applied.` });
}
