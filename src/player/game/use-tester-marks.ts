import { useEffect, useEffectEvent, useState } from 'react';
import { useGame } from './context.ts';
import { loadStage } from './pack-files.ts';

export interface TesterMark {
  hasFelt: boolean;
  /** The tester has played only an earlier puzzle of this stage. */
  needsRetest: boolean;
}

/** By the id of each stage that this tester has played. */
export function useTesterMarks(): Map<string, TesterMark> {
  const { catalog, kinds, read, saves, isForTesters } = useGame();
  const [outdated, setOutdated] = useState<string[]>([]);
  const marks = new Map<string, TesterMark>();
  for (const {
    level: { id },
    felt,
  } of isForTesters ? saves.ownRuns : []) {
    marks.set(id, {
      hasFelt: felt !== undefined || marks.get(id)?.hasFelt === true,
      needsRetest: outdated.includes(id),
    });
  }
  const findOutdated = useEffectEvent(async () => {
    const found: string[] = [];
    for (const entry of catalog.stages.filter(({ id }) => marks.has(id))) {
      await kinds.load(entry.kind);
      const { level } = await loadStage(kinds.registry, read, entry);
      if (!saves.lastRunOf(level)) found.push(entry.id);
    }
    return found;
  });
  useEffect(() => void findOutdated().then(setOutdated, console.warn), [saves.tester]);
  return marks;
}
