import './pack.css';
import type { ReactElement } from 'react';
import type { LevelSummary } from '../../ipc/catalogue.ts';
import { useIsBlind } from '../playtest/run-store.ts';
import { packOf, useCatalogue } from '../state/catalogue.ts';
import { openLevel } from '../state/loading.ts';
import { BarStrip, type Bar } from '../ui/BarStrip.tsx';
import { readinessOf } from './campaign.ts';

/** The open pack's ratings in play order. */
export function CampaignCurve(): ReactElement | null {
  const pack = useCatalogue(packOf);
  const summaries = useCatalogue((state) => state.summaries);
  const levelId = useCatalogue((state) => state.levelId);
  if (useIsBlind() || !pack) return null;
  const { levelIds } = pack;
  const { ready } = readinessOf(pack, summaries);
  return (
    <section className="curve" aria-label="Campaign curve">
      <header>
        <h2 className="heading">Campaign curve</h2>
        <span>
          {ready} of {levelIds.length} ready to ship
        </span>
      </header>
      <BarStrip
        label="Stage"
        bars={levelIds.map((id) => barOf(summaries.get(id)))}
        selected={levelIds.indexOf(levelId ?? '')}
        describe={(index) => describeStage(index, summaries.get(levelIds[index]))}
        onSelect={(index) => void openLevel(levelIds[index])}
      />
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
