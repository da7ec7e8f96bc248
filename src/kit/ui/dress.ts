/** What a game's brand changes of a board: its words and its artwork. */
import { createContext, use, useMemo } from 'react';
import { sayerOf, type Say, type Words } from '../phrases.ts';

export interface Dress {
  language?: string;
  words?: Words;
  /** The address of the studio's picture for a place, such as `tents.tree`. */
  artworkAt?(place: string): string | undefined;
}

export const DressContext = createContext<Dress>({});

export function useWords<Key extends string>(english: Words<Key>): Say<Key> {
  const { language, words } = use(DressContext);
  return useMemo(() => sayerOf(english, language, words), [english, language, words]);
}

export const useArtwork = (place: string): string | undefined =>
  use(DressContext).artworkAt?.(place);
