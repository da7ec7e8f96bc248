import { Check, Coins, Lock, Play } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { CatalogEntry } from '../../core/pack/layout.ts';
import { capitalised, counted } from '../../kit/words.ts';
import { tierOf } from './pack-files.ts';
import type { Saves } from './saves.ts';

interface StageListProps {
  stages: CatalogEntry[];
  saves: Saves;
  isForTesters: boolean;
  onOpen(index: number): void;
  children: ReactNode;
}

export function StageList(props: StageListProps): ReactElement {
  const { stages, saves, isForTesters, onOpen, children } = props;
  // A tier, and a reward that follows from it, would sway how hard a tester says that it felt.
  const own = saves.runs.filter(({ tester }) => ['', saves.tester.trim()].includes(tester.trim()));
  const felt = new Set(own.flatMap((run) => (run.felt ? run.level.id : [])));
  const clearedCount = stages.filter(({ id }) => saves.cleared.has(id)).length;
  const next = stages.findIndex(({ id }) => !saves.cleared.has(id));
  return (
    <main className="game-home">
      <section className="game-progress" aria-label="Progress">
        <div>
          <h2>
            {clearedCount} of {counted(stages.length, 'stage')} cleared{next < 0 && '. Well done!'}
          </h2>
          <div className="meter">
            <div style={{ width: `${(100 * clearedCount) / stages.length}%` }} />
          </div>
        </div>
        {next >= 0 && (
          <button className="button primary" autoFocus onClick={() => onOpen(next)}>
            <Play size={15} aria-hidden /> {saves.hasStarted ? 'Continue' : 'Start'}
          </button>
        )}
      </section>
      {children}
      <ol className="game-stages" aria-label="Stages">
        {stages.map((stage, index) => {
          const coins = saves.cleared.get(stage.id);
          const isLocked = !saves.isOpen(stage.id);
          const tier = isForTesters && !felt.has(stage.id) ? undefined : tierOf(stage);
          return (
            <li key={index}>
              <button
                className={`game-stage ${tier ?? 'unrated'}`}
                disabled={isLocked}
                aria-current={index === next ? 'step' : undefined}
                onClick={() => onOpen(index)}
              >
                <span className="game-stage-number">{index + 1}</span>
                <span className="game-stage-state">
                  {isLocked && <Lock size={15} role="img" aria-label="Locked" />}
                  {coins !== undefined && (
                    <>
                      {tier && (
                        <span className="game-coins">
                          <Coins size={14} role="img" aria-label="Coins" /> {coins}
                        </span>
                      )}
                      <Check size={18} role="img" aria-label="Cleared" />
                    </>
                  )}
                </span>
                <strong>{stage.title}</strong>
                <span className="muted">{capitalised(stage.kind)}</span>
                {tier && <span className="badge">{capitalised(tier)}</span>}
              </button>
            </li>
          );
        })}
      </ol>
    </main>
  );
}
