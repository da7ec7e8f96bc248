import type { Level } from '../../engine/level.ts';
import { stageIdOf } from '../../host/stage-names.ts';

/** Equal for levels that differ only in id, title, tags or the order of their fields. */
export function puzzleKeyOf(level: Level): string {
  // A level without an id is named by a hash of its content.
  return stageIdOf({ ...level, id: undefined, title: undefined, tags: undefined });
}

/** Like `puzzleKeyOf`, but blind to what only the editor reads. Imports tell duplicates by it. */
export function contentKeyOf(level: Level): string {
  return puzzleKeyOf({ ...level, editor: undefined });
}
