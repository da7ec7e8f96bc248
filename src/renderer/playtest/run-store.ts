import { useEffect, useState } from 'react';
import { create } from 'zustand';
import type { Run } from '../../engine/playtest/run.ts';
import type { StoredLevel } from '../../ipc/catalogue.ts';
import { newRun } from '../../player/session/use-play.ts';
import { call } from '../bridge.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { allSaved, save } from '../state/saving.ts';
import { useWindow } from '../state/window.ts';

export type PlaytestMode = 'play' | 'proof' | 'runs' | 'report';

export const usePlaytest = create<{ mode: PlaytestMode }>(() => ({ mode: 'play' }));

interface OpenRun {
  /** `null` until the catalogue has been asked for a run to resume. */
  run: Run | null;
  keep(run: Run): void;
  startAfresh(): void;
}

function freshRun(level: StoredLevel): Run {
  const revision = useCatalogue.getState().summaries.get(level.id)?.revision;
  return newRun(level, useWindow.getState().tester, revision);
}

/** The last run that was played here on the level as it is now, or else a new one. */
export function useOpenRun(level: StoredLevel): OpenRun {
  const [run, setRun] = useState<Run | null>(null);
  const levelId = level.id;
  useEffect(() => {
    let isWanted = true;
    void allSaved()
      .then(() => call('runs.resume', { levelId }))
      .then((resumed) => {
        const current = useCatalogue.getState().levels.get(levelId);
        if (isWanted && current) setRun(resumed ?? freshRun(current));
      });
    return () => {
      isWanted = false;
    };
  }, [levelId]);
  return {
    run,
    keep(changed) {
      setRun((open) => (open?.id === changed.id ? changed : open));
      void save([{ type: 'putRun', run: changed }]);
    },
    startAfresh: () => setRun(freshRun(level)),
  };
}
