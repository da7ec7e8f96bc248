import { debounce } from 'es-toolkit';
import { useId } from 'react';
import useSWR, { mutate } from 'swr';
import type { Channel, InputOf, OutputOf } from '../../ipc/contract.ts';
import { call } from '../bridge.ts';
import { useCatalogue } from './catalogue.ts';
import { reportFailure } from './notices.ts';
import { allSaved } from './saving.ts';

/** While a batch is analysed, summaries change faster than a view is worth asking again. */
const askAgain = debounce(() => void mutate(() => true), 200);

useCatalogue.subscribe((now, before) => {
  if (now.summaries !== before.summaries) askAgain();
});

const options = {
  dedupingInterval: 0,
  revalidateOnFocus: false,
  shouldRetryOnError: false,
  onError: reportFailure,
};

/** Asks main, and again whenever the list is refreshed. It is `null` until the first answer. */
export function useQuery<C extends Channel>(
  channel: C,
  input: InputOf<C>,
  isWanted = true,
): OutputOf<C> | null {
  // An answer that was kept for an earlier view may be out of date, so each view has its own.
  const view = useId();
  const ask = (): Promise<OutputOf<C>> => allSaved().then(() => call(channel, input));
  return useSWR(isWanted ? [view, channel, input] : null, ask, options).data ?? null;
}
