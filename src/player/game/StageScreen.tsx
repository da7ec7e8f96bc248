import { CircleHelp } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSay } from '../words.ts';
import { Bar } from './Bar.tsx';
import { useGame } from './context.ts';
import { Loading } from './Loading.tsx';
import { loadStage } from './pack-files.ts';
import { Rules } from './Rules.tsx';
import { Purse } from './Score.tsx';
import { StagePlay, type StagePlayProps } from './StagePlay.tsx';

export function StageScreen({ index }: { index: number }): ReactElement {
  const [say, { catalog, kinds, read, saves, isForTesters }] = [useSay(), useGame()];
  const entry = catalog.stages[index];
  const earlier = catalog.stages.slice(0, index).filter(({ kind }) => kind === entry.kind);
  const [showsRules, showRules] = useState(
    () => earlier.length === 0 && !saves.hasTouched(entry.id),
  );
  const known = new Set(earlier.flatMap(({ techniques = [] }) => techniques));
  async function load(): Promise<Omit<StagePlayProps, 'nextId'>> {
    const { kind, tutor } = await kinds.load(entry.kind);
    // A kind with its own solver may name techniques, but has no steps that show them.
    const taught = kind.design.techniques.length > 0 ? (entry.techniques ?? []) : [];
    const newTechniques = taught.filter((name) => !known.has(name));
    return { tutor, newTechniques, stage: await loadStage(kinds.registry, read, entry) };
  }
  return (
    <>
      <Bar title={`${index + 1}. ${entry.title}`} back="map">
        {!isForTesters && <Purse coins={saves.coins} />}
        <button
          className="button icon quiet"
          aria-label={say('rules.title')}
          onClick={() => showRules(true)}
        >
          <CircleHelp size={19} aria-hidden />
        </button>
      </Bar>
      <Loading load={load}>
        {(loaded) => (
          <>
            <StagePlay {...loaded} nextId={catalog.stages.at(index + 1)?.id} />
            {showsRules && <Rules level={loaded.stage.level} onClose={() => showRules(false)} />}
          </>
        )}
      </Loading>
    </>
  );
}
