import { Lock, Play } from 'lucide-react';
import { useEffectEvent, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import type { CatalogEntry } from '../../core/pack/layout.ts';
import { chaptersOf } from '../../core/pack/chapters.ts';
import { sumOf } from '../../kit/collections.ts';
import { useSay } from '../words.ts';
import { Bar } from './Bar.tsx';
import { useGame } from './context.ts';
import { tierOf } from './pack-files.ts';
import { Purse, Stars, StarTotal } from './Score.tsx';
import { TesterBar } from './TesterBar.tsx';
import { useTesterMarks, type TesterMark } from './use-tester-marks.ts';

/** How far the map was scrolled when it was left, and the stage that was played last. */
export interface MapPlace {
  scroll?: number;
  stage?: number;
  /** Why the address of a stage has led here. */
  refusal?: 'map.barred' | 'map.unknown';
}

export function StageMap({
  place,
  onLeave,
}: {
  place: MapPlace;
  onLeave(scroll: number): void;
}): ReactElement {
  const [say, { brand, catalog, saves, router, isForTesters }] = [useSay(), useGame()];
  const { stages } = catalog;
  const marks = useTesterMarks();
  const main = useRef<HTMLElement>(null);
  const next = stages.findIndex(({ id }) => !saves.cleared.has(id));
  const done = stages.filter(({ id }) => saves.cleared.has(id)).length;
  const comeBack = useEffectEvent(() => {
    const scroller = main.current as HTMLElement;
    scroller.scrollTop = place.scroll ?? 0;
    const tile = scroller.querySelectorAll('.game-stage').item(place.stage ?? Math.max(next, 0));
    const [{ top, bottom }, frame] = [
      (tile ?? scroller).getBoundingClientRect(),
      scroller.getBoundingClientRect(),
    ];
    if (top < frame.top || bottom > frame.bottom)
      scroller.scrollTop += (top + bottom - frame.top - frame.bottom) / 2;
  });
  useLayoutEffect(() => comeBack(), []);
  function open(id: string): void {
    onLeave(main.current?.scrollTop ?? 0);
    router.go({ screen: 'stage', id });
  }
  // A tier, and a reward that follows from it, would sway how hard a tester says that it felt.
  const isTold = (id: string): boolean => !isForTesters || marks.get(id)?.hasFelt === true;
  const [untold] = useState(() =>
    sumOf([...saves.clearedNow].map((id) => (isTold(id) ? 0 : (saves.cleared.get(id) ?? 0)))),
  );
  const ids = stages.map(({ id }) => id);
  const chapters = catalog.chapters?.[0]
    ? chaptersOf(ids, catalog.chapters)
    : [{ id: '', name: '', stages: ids }];
  const places = new Map(ids.map((id, index) => [id, index]));
  return (
    <>
      <Bar title={brand.name} back={isForTesters ? undefined : 'title'}>
        <Purse coins={saves.coins - untold} />
      </Bar>
      {place.refusal && (
        <p className="game-warning" role="status">
          {say(place.refusal)}
        </p>
      )}
      <section className="game-progress" aria-label={say('map.progress')}>
        <div>
          <h2>{say('map.cleared', { done, count: stages.length })}</h2>
          <div className="meter">
            <div style={{ width: `${(100 * done) / stages.length}%` }} />
          </div>
        </div>
        {next >= 0 && (
          <button className="button primary" onClick={() => open(ids[next])}>
            <Play size={15} aria-hidden />{' '}
            {say(saves.hasStarted ? 'title.continue' : 'title.start')}
          </button>
        )}
      </section>
      <main ref={main} className="game-home">
        {isForTesters && <TesterBar />}
        {chapters.map(({ id, name, stages: own }) => (
          <section key={id}>
            <header className="game-chapter">
              <h2>{name || say('map.stages')}</h2>
              <StarTotal stages={own.map((it) => ({ id: it }))} />
            </header>
            <ol className="game-stages" aria-label={name || say('map.stages')}>
              {own.map((stageId) => {
                const index = places.get(stageId) ?? 0;
                return (
                  <Tile
                    key={index}
                    stage={stages[index]}
                    number={index + 1}
                    isNext={index === next}
                    isTold={isTold(stageId)}
                    mark={marks.get(stageId)}
                    onOpen={open}
                  />
                );
              })}
            </ol>
          </section>
        ))}
      </main>
    </>
  );
}

interface TileProps {
  stage: CatalogEntry;
  number: number;
  isNext: boolean;
  isTold: boolean;
  mark?: TesterMark;
  onOpen(id: string): void;
}

function Tile({ stage, number, isNext, isTold, mark, onOpen }: TileProps): ReactElement {
  const [say, { saves }] = [useSay(), useGame()];
  const isLocked = !saves.isOpen(stage.id);
  const tier = isTold ? tierOf(stage) : undefined;
  return (
    <li>
      <button
        className={`game-stage ${tier ?? 'unrated'}`}
        disabled={isLocked}
        aria-current={isNext ? 'step' : undefined}
        onClick={() => onOpen(stage.id)}
      >
        <span className="game-stage-number">{number}</span>
        <strong>{stage.title}</strong>
        {isLocked ? (
          <Lock size={15} role="img" aria-label={say('map.locked')} />
        ) : (
          <Stars won={saves.starsOf(stage.id)} size={15} />
        )}
        <small data-retest={mark?.needsRetest}>
          {[
            tier && say(`tier.${tier}`),
            mark && say(mark.needsRetest ? 'map.retest' : 'map.played'),
          ]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </button>
    </li>
  );
}
