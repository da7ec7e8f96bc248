import { useEffect, useState } from 'react';

export type Input = 'touch' | 'mouse' | 'keys';

let last: Input | undefined;

/** What the player last played with, or at first what the device is made for. */
export function useInput(): Input {
  const [input, setInput] = useState(
    () => last ?? (matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse'),
  );
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    // Help that changes while a pointer is down would move the board under it.
    addEventListener(
      'pointerup',
      ({ pointerType }) => setInput((last = pointerType === 'mouse' ? 'mouse' : 'touch')),
      options,
    );
    addEventListener(
      'keydown',
      ({ key }) => key.startsWith('Arrow') && setInput((last = 'keys')),
      options,
    );
    return () => listening.abort();
  }, []);
  return input;
}
