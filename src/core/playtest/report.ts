/** Sets each level's rating against what testers did and felt. */
import { mean, median, sum } from 'simple-statistics';
import type { Rating } from '../../kit/analysis.ts';
import { feltOutlier, timeOutliers } from './report-outliers.ts';
import type { PlaytestState, RunSummary } from './summary.ts';

export type ListedRun = RunSummary & {
  /** False once the level's puzzle differs from the one that was played. */
  isCurrent: boolean;
};

export interface PlayedLevel {
  id: string;
  title: string;
  kind: string;
  rating: Pick<Rating, 'overall' | 'tier'> | null;
  playtest: PlaytestState;
  runs: readonly ListedRun[];
}

/** Only `outdated` and `openNotes` take in runs of an earlier puzzle. */
export interface StageReport {
  id: string;
  title: string;
  kind: string;
  /** From 1. */
  stage: number;
  rating: number | null;
  runs: number;
  solved: number;
  outdated: number;
  /** Milliseconds, of the solved runs. */
  medianTime: number | null;
  /** From 1 to 5. */
  meanFelt: number | null;
  feltCount: number;
  hints: number;
  mistakes: number;
  openNotes: number;
  playtest: PlaytestState;
  outliers: string[];
}

export interface PackReport {
  stages: StageReport[];
}

export function reportOf(levels: readonly PlayedLevel[]): PackReport {
  const stages = levels.map(stageOf);
  const byTime = timeOutliers(stages);
  stages.forEach((stage, index) => {
    const sentences = [byTime.get(stage), feltOutlier(stage, levels[index].rating?.tier)];
    stage.outliers = sentences.filter((sentence) => sentence !== undefined);
  });
  return { stages };
}

function stageOf({ runs, rating, ...level }: PlayedLevel, index: number): StageReport {
  const current = runs.filter(({ isCurrent }) => isCurrent);
  const times = current.filter(({ outcome }) => outcome === 'solved').map((run) => run.elapsed);
  const felt = current.flatMap((run) => run.felt ?? []);
  return {
    id: level.id,
    title: level.title,
    kind: level.kind,
    stage: index + 1,
    rating: rating?.overall ?? null,
    runs: current.length,
    solved: times.length,
    outdated: runs.length - current.length,
    medianTime: times.length > 0 ? median(times) : null,
    meanFelt: felt.length > 0 ? mean(felt) : null,
    feltCount: felt.length,
    hints: sum(current.map((run) => run.hints)),
    mistakes: sum(current.map((run) => run.mistakes)),
    openNotes: runs.flatMap((run) => run.notes).filter((note) => !note.isResolved).length,
    playtest: level.playtest,
    outliers: [],
  };
}
