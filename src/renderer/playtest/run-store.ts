import { useEffect, useReducer, useState } from 'react';
import { create } from 'zustand';
import { carriedOver, isResumableOn, type Run } from '../../core/playtest/run.ts';
import type { StoredLevel } from '../../ipc/catalogue.ts';
import { registry } from '../../kinds/index.ts';
import { newRun } from '../../player/session/use-play.ts';
import { call } from '../bridge.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { allSaved, save } from '../state/saving.ts';
import { useWindow } from '../state/window.ts';

export type PlaytestMode = 'play' | 'proof' | 'runs' | 'inbox' | 'report';

/** `feltId` is the level whose open run says how hard it felt. */
export const usePlaytest = create<{ mode: PlaytestMode; feltId?: string }>(() => ({
  mode: 'play',
}));

/** Whether a tester is playing, who must say how hard a level felt before seeing its rating. */
export function useIsBlind(levelId?: string): boolean {
  const isTesting = useWindow(({ view }) => view === 'playtest');
  return usePlaytest(({ mode, feltId }) => {
    const hasSaid = levelId !== undefined && levelId === feltId;
    return isTesting && (mode === 'play' || mode === 'proof') && !hasSaid;
  });
}

interface OpenRun {
  /** `null` until the catalogue has been asked for a run to resume. */
  run: Run | null;
  keep(run: Run): void;
  startAfresh(): void;
  /** Opens the run of the tester who is named now. */
  resume(): void;
}

function freshRun(level: StoredLevel): Run {
  const revision = useCatalogue.getState().summaries.get(level.id)?.revision;
  return newRun(level, useWindow.getState().tester, revision);
}

function runOn(level: StoredLevel, last: Run | null): Run {
  const fresh = freshRun(level);
  if (!last || !isResumableOn(registry, last, level)) return fresh;
  return { ...carriedOver(registry, last, level), revision: fresh.revision };
}

/** This tester's last run of the level's puzzle, on the level as it is now, or else a new one. */
export function useOpenRun(level: StoredLevel): OpenRun {
  const [run, setRun] = useState<Run | null>(null);
  const [askedCount, askAgain] = useReducer((count: number) => count + 1, 0);
  const levelId = level.id;
  useEffect(() => {
    let isWanted = true;
    void allSaved()
      .then(() => call('runs.resume', { levelId, tester: useWindow.getState().tester }))
      .then((resumed) => {
        const current = useCatalogue.getState().levels.get(levelId);
        if (isWanted && current) setRun(runOn(current, resumed));
      });
    return () => {
      isWanted = false;
    };
  }, [levelId, askedCount]);
  const hasFelt = run?.felt !== undefined;
  useEffect(() => {
    usePlaytest.setState({ feltId: hasFelt ? levelId : undefined });
    return () => usePlaytest.setState({ feltId: undefined });
  }, [levelId, hasFelt]);
  return {
    run,
    resume() {
      // Until the answer comes, no move may land in the last tester's run.
      setRun(null);
      askAgain();
    },
    keep(changed) {
      setRun((open) => (open?.id === changed.id ? changed : open));
      void save([{ type: 'putRun', run: changed }]);
    },
    startAfresh: () => setRun(freshRun(level)),
  };
}
