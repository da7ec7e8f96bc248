/** `levelproof/player`. It is built with React and the styles inside, and a part for each kind. */
import { catalogFile } from '../core/pack/layout.ts';
import { assetsOf, type Look } from '../core/pack/look.ts';
import { lazyKinds } from '../kinds/lazy-views.ts';
import { messageOf } from '../kit/errors.ts';
import { GameKinds, type GameKind } from './game/game-kinds.ts';
import { MissingScript } from './game/Loading.tsx';
import { keepForOffline } from './game/offline.ts';
import { addressOf, servedFiles } from './game/pack-files.ts';
import type * as Published from './game/published.d.ts';
import { showGame } from './game/show-game.tsx';
import { tutorOf } from './game/tutor.ts';

function fetched<T>(script: Promise<T>): Promise<T> {
  return script.catch((error) => {
    throw new MissingScript(messageOf(error));
  });
}

async function fetchKind(
  name: string,
  own: Published.GameOptions['kinds'] = {},
): Promise<GameKind> {
  if (Object.hasOwn(own, name)) {
    const [{ studioKindOf }, script] = await fetched(
      Promise.all([import('./game/studio-kind.ts'), own[name]()]),
    );
    return studioKindOf(script.default, async () => (await import('virtual:hints/studio')).default);
  }
  if (!Object.hasOwn(lazyKinds, name))
    throw new Error(`The game was not given the kind "${name}".`);
  const { load, hints } = lazyKinds[name];
  return { ...(await fetched(load())), tutor: tutorOf(async () => (await hints()).default) };
}

export const mountGame: typeof Published.mountGame = (brand, given = {}) => {
  const options = given instanceof Element ? { element: given } : (given ?? {});
  const kinds = new GameKinds((name) => fetchKind(name, options.kinds));
  return showGame(
    {
      ...{ brand, kinds, read: servedFiles(brand), isForTesters: false },
      // On its own turn, so that a callback that throws cannot break a move.
      onEvent: (event) => queueMicrotask(() => options.onEvent?.(event)),
      onCatalog({ stages }) {
        const files = [{ file: catalogFile }, ...stages].map((file) => addressOf(brand, file));
        const all = [...files, ...assetsOf((brand.look ?? {}) as Look)];
        if (options.worksOffline) keepForOffline(kinds, stages, all).catch(console.warn);
      },
    },
    options.element,
  );
};
