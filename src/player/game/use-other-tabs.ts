import { useEffect, useEffectEvent } from 'react';
import type { Saves } from './saves.ts';

/** Calls back once the saves have taken in what another tab has stored. */
export function useOtherTabs(saves: Saves, onHeard: () => void): void {
  const hear = useEffectEvent((event: Event) => {
    // A page that comes back from the browser's history has missed every change since.
    if (event instanceof StorageEvent) saves.hear(event.key ?? '');
    else saves.readAll();
    onHeard();
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['storage', 'pageshow']) {
      window.addEventListener(type, (event) => hear(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
}
