import { offlineWorker } from '../../core/pack/shell.ts';
import type { CatalogEntry } from '../../core/pack/layout.ts';
import type { GameKinds } from './game-kinds.ts';

/** Lets the first screen settle before the rest is fetched. */
const headStart = 1000;

/** Has the service worker keep all that the pack needs: the page, its scripts, and `files`. */
export async function keepForOffline(
  kinds: GameKinds,
  stages: readonly CatalogEntry[],
  files: readonly string[],
): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  await new Promise((resolve) => setTimeout(resolve, headStart));
  await navigator.serviceWorker.register(offlineWorker);
  for (const name of new Set(stages.map(({ kind }) => kind)))
    await (await kinds.load(name)).tutor.prepare();
  const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
  const addresses = [location.pathname, ...loaded, ...files].map(
    (path) => new URL(path, location.href).href,
  );
  (await navigator.serviceWorker.ready).active?.postMessage([...new Set(addresses)]);
}
