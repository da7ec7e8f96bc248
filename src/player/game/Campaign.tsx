import { useEffect, useEffectEvent, useReducer, useState, type ReactElement } from 'react';
import type { Catalog } from '../../core/pack/layout.ts';
import { GameContext, type GameSetting } from './context.ts';
import { Saves } from './saves.ts';
import { StageMap, type MapPlace } from './StageMap.tsx';
import { StageScreen } from './StageScreen.tsx';
import { TitleScreen } from './TitleScreen.tsx';
import { useOtherTabs } from './use-other-tabs.ts';

/** Shows the screen that the address names, if the player may see it. */
export function Campaign(props: GameSetting & { catalog: Catalog }): ReactElement {
  const { brand, kinds, catalog, isForTesters, isInset, router } = props;
  const [saves] = useState(() => {
    const stageIds = catalog.stages.map(({ id }) => id);
    return new Saves(
      {
        id: brand.id,
        registry: kinds.registry,
        stageIds,
        isForTesters,
        isInset,
        savedAs: props.savedAs,
      },
      props.openStore,
    );
  });
  const [, onSaved] = useReducer((count: number) => count + 1, 0);
  useOtherTabs(saves, onSaved);
  const tellOfCatalog = useEffectEvent(() => props.onCatalog?.(catalog));
  useEffect(() => tellOfCatalog(), []);

  const { route } = router;
  const index =
    route.screen === 'stage'
      ? catalog.stages.findIndex(({ id }) => id === route.id && saves.isOpen(id))
      : -1;
  const isBarred = route.screen === 'stage' && index < 0;
  const leave = useEffectEvent(() => router.go({ screen: 'map' }, true));
  useEffect(() => void (isBarred && leave()), [isBarred]);
  const [place, setPlace] = useState<MapPlace>({});
  if (index >= 0 && (place.stage !== index || place.refusal))
    setPlace({ scroll: place.scroll, stage: index });

  const isKnown = isBarred && catalog.stages.some(({ id }) => id === route.id);
  const refusal = isKnown ? 'map.barred' : 'map.unknown';
  if (isBarred && place.refusal !== refusal) setPlace({ ...place, refusal });

  let screen = <StageMap place={place} onLeave={(scroll) => setPlace({ ...place, scroll })} />;
  if (index >= 0) screen = <StageScreen key={index} index={index} />;
  else if (route.screen === 'title' && !isForTesters) screen = <TitleScreen />;
  return <GameContext value={{ ...props, saves, onSaved }}>{screen}</GameContext>;
}
