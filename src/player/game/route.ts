/** Where the player is, as the part of the address after `#`. */
import { useSyncExternalStore } from 'react';

export type Route = { screen: 'title' | 'map' } | { screen: 'stage'; id: string };

export interface Router {
  route: Route;
  /** With `isCorrection`, Back does not return to the place that is left. */
  go(route: Route, isCorrection?: boolean): void;
}

export function routeOf(hash: string): Route {
  const [, id] = /^#\/stage\/(.+)$/.exec(hash) ?? [];
  if (id === undefined) return { screen: hash === '#/map' ? 'map' : 'title' };
  try {
    return { screen: 'stage', id: decodeURIComponent(id) };
  } catch {
    return { screen: 'stage', id };
  }
}

const hashOf = (route: Route): string =>
  route.screen === 'stage'
    ? `#/stage/${encodeURIComponent(route.id.toWellFormed())}`
    : { title: '#/', map: '#/map' }[route.screen];

function follow(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function useAddress(): Router {
  return {
    route: routeOf(useSyncExternalStore(follow, () => location.hash)),
    go: (route, isCorrection) => location[isCorrection ? 'replace' : 'assign'](hashOf(route)),
  };
}
