import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import { chaptersOf } from '../../core/pack/chapters.ts';
import { rewardOf } from '../../core/pack/economy.ts';
import { catalogFile, formatVersion } from '../../core/pack/layout.ts';
import type { Theme } from '../../core/pack/look.ts';
import type { Pack } from '../../core/pack/settings.ts';
import { economyOf } from '../../ipc/catalogue.ts';
import { registry } from '../../kinds/index.ts';
import { playViewNamed } from '../../kinds/play-views.ts';
import { Game } from '../../player/game/Game.tsx';
import { GameKinds, type Tutor } from '../../player/game/game-kinds.ts';
import type { ReadFile } from '../../player/game/pack-files.ts';
import type { Store } from '../../player/game/pack-storage.ts';
import type { Route } from '../../player/game/route.ts';
import { call } from '../bridge.ts';
import { adviseOnWorker } from '../playtest/PlaySession.tsx';
import { useCatalogue } from '../state/catalogue.ts';
import { loadLevels } from '../state/loading.ts';

export const devices = {
  phone: { label: 'Phone', width: 390, height: 844 },
  sideways: { label: 'Sideways', width: 844, height: 390 },
  desktop: { label: 'Desktop', width: 1280, height: 800 },
};
export type Device = keyof typeof devices;

const tutor: Tutor = {
  advise: adviseOnWorker,
  lesson: (level, technique) => call('level.lesson', { level, technique }),
  prepare: async () => {},
};

/** The real game, on the catalogue's levels. Its progress is kept in memory, and every stage is open. */
export function Preview({
  pack,
  device,
  theme,
}: {
  pack: Pack;
  device: Device;
  theme: Theme;
}): ReactElement {
  const [route, go] = useState<Route>({ screen: 'title' });
  const [kinds] = useState(
    () =>
      new GameKinds(async (name) => ({
        kind: registry.kindNamed(name),
        view: playViewNamed(name),
        tutor,
      })),
  );
  const [store] = useState(memoryStore);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  const stand = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setRoom(contentRect));
    observer.observe(stand.current as HTMLElement);
    return () => observer.disconnect();
  }, []);
  const { width, height } = devices[device];
  const zoom = Math.min(1, room.width / width, room.height / height) || 1;
  return (
    <div ref={stand} className="game-stand">
      <div role="region" aria-label="Preview" style={{ width, height, zoom }}>
        <Game
          key={JSON.stringify([pack.levelIds, pack.chapters, pack.economy])}
          kinds={kinds}
          theme={theme}
          read={readerOf(pack)}
          isInset
          isForTesters={false}
          brand={{ id: pack.id, name: pack.name, look: pack.look }}
          router={{ route, go: (to) => go(to) }}
          openStore={() => store}
        />
      </div>
    </div>
  );
}

/** A stage's file is named by its place. */
function readerOf(pack: Pack): ReadFile {
  const economy = economyOf(pack);
  return async ({ file }) => {
    const { summaries } = useCatalogue.getState();
    if (file !== catalogFile) {
      const id = pack.levelIds[Number(file)];
      await loadLevels([id]);
      const { rating, metrics } = summaries.get(id)?.status ?? {};
      const reward = rating && metrics ? rewardOf(economy, id, { rating, metrics }) : 0;
      return { ...useCatalogue.getState().levels.get(id), reward };
    }
    const stages = pack.levelIds.map((id, place) => {
      const { kind = '', title = '', status } = summaries.get(id) ?? {};
      const { rating, techniques } = status ?? {};
      return { id, kind, title, file: String(place), sha256: '', rating, techniques };
    });
    const chapters = chaptersOf(pack.levelIds, pack.chapters);
    return { formatVersion, modelVersion: '', economy, chapters, stages };
  };
}

function memoryStore(): Store {
  const items = new Map<string, string>();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, text),
    removeItem: (key) => void items.delete(key),
  };
}
