import { advise } from '../../core/playtest/advise.ts';
import { lessonOf } from '../../core/playtest/lesson.ts';
import { registryOf } from '../../core/registry.ts';
import type { PuzzleKind } from '../../kit/kind.ts';
import type { Level } from '../../kit/level.ts';

export type Question = { level: Level } & ({ moves: unknown[] } | { technique: string });

/** Runs in a worker. What it throws reaches the page as the worker's error event. */
export function serveHints(kinds: readonly PuzzleKind[]): void {
  const registry = registryOf(kinds);
  self.onmessage = ({ data }: MessageEvent<Question>): void =>
    self.postMessage(
      'moves' in data
        ? advise(registry, data.level, data.moves)
        : lessonOf(registry.kindNamed(data.level.kind), data.level, data.technique),
    );
}
