import './pack.css';
import type { ReactElement } from 'react';
import { chaptersOf } from '../../core/pack/chapters.ts';
import type { LevelSummary } from '../../ipc/catalogue.ts';
import { useIsBlind } from '../playtest/run-store.ts';
import { packOf, useCatalogue } from '../state/catalogue.ts';
import { openLevel } from '../state/loading.ts';
import { BarStrip, type Bar } from '../ui/BarStrip.tsx';
import { readinessOf, useMisfits } from './campaign.ts';

/** The open pack's ratings in play order. */
export function CampaignCurve(): ReactElement | null {
  const pack = useCatalogue(packOf);
  const summaries = useCatalogue((state) => state.summaries);
  const levelId = useCatalogue((state) => state.levelId);
  const misfits = useMisfits(pack);
  if (useIsBlind() || !pack) return null;
  const { levelIds } = pack;
  const chapters = chaptersOf(levelIds, pack.chapters);
  const { ready } = readinessOf(pack, summaries, misfits);
  return (
    <section className="curve" aria-label="Campaign curve">
      <header>
        <h2 className="heading">Campaign curve</h2>
        <span>
          {ready} of {levelIds.length} ready to ship
        </span>
      </header>
      <div className="curve-chapters">
        {(chapters[0] ? chapters : [{ id: '', name: '', stages: levelIds }]).map(
          ({ id, name, stages }) => {
            const first = levelIds.indexOf(stages[0]);
            return (
              <div key={id} style={{ flex: stages.length || 1 }}>
                <BarStrip
                  label={name ? `Stage of ${name}` : 'Stage'}
                  bars={stages.map((stage) => barOf(summaries.get(stage)))}
                  selected={stages.indexOf(levelId ?? '')}
                  describe={(index) => describeStage(first + index, summaries.get(stages[index]))}
                  onSelect={(index) => void openLevel(stages[index])}
                />
                {name && <small>{name}</small>}
              </div>
            );
          },
        )}
      </div>
    </section>
  );
}

function barOf(summary: LevelSummary | undefined): Bar {
  const rating = summary?.status?.rating;
  return {
    height: (rating?.overall ?? 0) / 10,
    tone: rating?.tier ?? 'unrated',
    isFlagged: (summary?.status?.errors ?? 0) > 0,
  };
}

function describeStage(index: number, summary: LevelSummary | undefined): string {
  const rating = summary?.status?.rating;
  const difficulty = rating ? `${rating.overall.toFixed(1)}, ${rating.tier}` : 'not rated';
  const problem = summary?.status?.errors ? ', has an error' : '';
  return `${index + 1}. ${summary?.title ?? ''}: ${difficulty}${problem}`;
}
