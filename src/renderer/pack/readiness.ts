import type { LevelSummary, Pack } from '../../ipc/catalogue.ts';

export interface Readiness {
  ready: number;
  /** The levels with an error, in play order. */
  blocking: LevelSummary[];
}

export function readinessOf(pack: Pack, summaries: ReadonlyMap<string, LevelSummary>): Readiness {
  const stages = pack.levelIds.flatMap((id) => summaries.get(id) ?? []);
  return {
    ready: stages.filter(({ status }) => status?.errors === 0).length,
    blocking: stages.filter(({ status }) => status !== null && status.errors > 0),
  };
}
