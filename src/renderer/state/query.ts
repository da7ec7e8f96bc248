import { useEffect, useState } from 'react';
import type { Channel, InputOf, OutputOf } from '../../ipc/contract.ts';
import { call } from '../bridge.ts';
import { useCatalogue } from './catalogue.ts';
import { allSaved } from './saving.ts';

/** While a batch is analysed, summaries change faster than a view is worth asking again. */
const quietTime = 200;

/** Asks main, and again whenever the list is refreshed. It is `null` until the first answer. */
export function useQuery<C extends Channel>(channel: C, input: InputOf<C>): OutputOf<C> | null {
  const summaries = useCatalogue((state) => state.summaries);
  const request = JSON.stringify(input);
  const [answer, setAnswer] = useState<{ request: string; value: OutputOf<C> } | null>(null);
  const isKnown = answer?.request === request;
  useEffect(() => {
    let isWanted = true;
    const ask = async (): Promise<void> => {
      await allSaved();
      const value = await call(channel, JSON.parse(request) as InputOf<C>);
      if (isWanted) setAnswer({ request, value });
    };
    const timer = setTimeout(() => void ask(), isKnown ? quietTime : 0);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [channel, request, summaries, isKnown]);
  return isKnown ? answer.value : null;
}
