import { ChevronLeft, Coins } from 'lucide-react';
import { useReducer, useState, type ReactElement } from 'react';
import type { CatalogEntry } from '../../core/pack/layout.ts';
import { counted } from '../../kit/words.ts';
import { usePlayableKinds } from '../session/playable-kinds.ts';
import { Loading } from './Loading.tsx';
import { loadCatalog, loadStage, type ReadFile } from './pack-files.ts';
import type { GameBrand } from './published.d.ts';
import { Saves } from './saves.ts';
import { StageList } from './StageList.tsx';
import { StagePlay } from './StagePlay.tsx';
import { TesterBar } from './TesterBar.tsx';
import { useOtherTabs } from './use-other-tabs.ts';

export interface GameProps {
  brand: GameBrand;
  read: ReadFile;
  /** Testers give their verdicts, save their runs, and may skip a stage. */
  isForTesters: boolean;
}

const troubles = {
  refused: 'This browser is not saving your progress. It lasts until you close the page.',
  full: 'This browser’s storage is full and not saving your latest play, which lasts until you close the page.',
};

export function Game(props: GameProps): ReactElement {
  return (
    <div className="game">
      <Loading load={() => loadCatalog(props.read)}>
        {(stages) => <Campaign {...props} stages={stages} />}
      </Loading>
    </div>
  );
}

function Campaign(props: GameProps & { stages: CatalogEntry[] }): ReactElement {
  const { brand, read, isForTesters, stages } = props;
  const { registry } = usePlayableKinds();
  const [saves] = useState(
    () =>
      new Saves(
        { id: brand.id, registry, stageIds: stages.map(({ id }) => id), isForTesters },
        () => localStorage,
      ),
  );
  const [, onSaved] = useReducer((count: number) => count + 1, 0);
  useOtherTabs(saves, onSaved);
  const [wanted, setOpen] = useState<number | null>(null);
  const canOpen = (index: number): boolean => index in stages && saves.isOpen(stages[index].id);
  const open = wanted !== null && canOpen(wanted) ? wanted : null;
  // A rise in the total would tell a tester a stage's rating before they say how it felt.
  const [clearedBefore] = useState(() => new Set(saves.cleared.keys()));
  const isTold = (id: string): boolean =>
    !isForTesters ||
    clearedBefore.has(id) ||
    saves.runs.some(({ level, felt }) => felt && level.id === id);
  const coins = [...saves.cleared].reduce(
    (sum, [id, paid]) => sum - (isTold(id) ? 0 : paid),
    saves.coins,
  );
  return (
    <>
      <header className="game-bar">
        {open !== null && (
          <button className="button quiet" onClick={() => setOpen(null)}>
            <ChevronLeft size={16} aria-hidden /> Stages
          </button>
        )}
        <h1>{open === null ? brand.name : `${open + 1}. ${stages[open].title}`}</h1>
        {!(isForTesters && open !== null) && (
          <span className="game-coins" role="img" aria-label={counted(coins, 'coin')}>
            <Coins size={16} aria-hidden /> {coins}
          </span>
        )}
      </header>
      {saves.trouble && (
        <p className="game-warning" role="status">
          {troubles[saves.trouble]}
          {isForTesters && ' Save your runs from the list of stages before then.'}
        </p>
      )}
      {open === null ? (
        <StageList {...{ stages, saves, isForTesters }} onOpen={setOpen}>
          {isForTesters && <TesterBar packId={brand.id} saves={saves} onSaved={onSaved} />}
        </StageList>
      ) : (
        <Loading key={open} load={() => loadStage(registry, read, stages[open])}>
          {(stage) => (
            <StagePlay
              {...{ stage, saves, onSaved, isForTesters }}
              nextLabel={canOpen(open + 1) ? 'Next stage' : 'All stages'}
              onNext={() => setOpen(canOpen(open + 1) ? open + 1 : null)}
            />
          )}
        </Loading>
      )}
    </>
  );
}
