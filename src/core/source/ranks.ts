import { generateKeyBetween, generateNKeysBetween } from 'fractional-indexing';
import { longestRise } from '../../kit/collections.ts';
import { hashText } from '../../kit/random.ts';

/** Enough that two branches which add at one place seldom share a stretch of ranks. */
const halvings = 12;

interface Ranked {
  index: number;
  rank: string;
}

function risingAmong(ranked: Ranked[]): Ranked[] {
  const rise = longestRise(ranked, (later, earlier) => later.rank > earlier.rank);
  return ranked.filter((_, at) => rise.has(at));
}

/**
 * Rising ranks for the keys. As many as can keep the rank that they have, but one that was moved
 * only where it fits between the others: the order alone cannot tell which of two has passed the other.
 */
export function ranksOf(
  keys: readonly string[],
  rankOf: (key: string) => string | undefined,
  wasMoved: (key: string) => boolean,
): string[] {
  const ranked = keys.flatMap((key, index) => {
    const rank = rankOf(key);
    return rank === undefined ? [] : { index, rank };
  });
  const ranks: string[] = [];
  const firm = risingAmong(ranked.filter(({ index }) => !wasMoved(keys[index])));
  let next = 0;
  const fitting = ranked.filter(({ index, rank }) => {
    if (firm[next]?.index === index) {
      next++;
      return true;
    }
    return rank > (firm[next - 1]?.rank ?? '') && rank < (firm[next]?.rank ?? '~');
  });
  for (const { index, rank } of risingAmong(fitting)) ranks[index] = rank;
  for (let start = 0, end = 0; start < keys.length; start = ++end) {
    while (end < keys.length && ranks[end] === undefined) end++;
    if (end === start) continue;
    const [low, high] = stretchFor(keys[start], ranks[start - 1] ?? null, ranks[end] ?? null);
    generateNKeysBetween(low, high, end - start).forEach((rank, at) => (ranks[start + at] = rank));
  }
  return ranks;
}

/** A part of the room between two ranks, chosen by the key, so that each branch's additions stay together. */
function stretchFor(key: string, after: string | null, before: string | null): [string, string] {
  let low = after ?? generateKeyBetween(null, before);
  let high = before ?? generateKeyBetween(low, null);
  if (before === null && after !== null) [low, high] = [high, generateKeyBetween(high, null)];
  for (let bit = 0; bit < halvings; bit++) {
    const middle = generateKeyBetween(low, high);
    if ((hashText(key) >>> (bit + 8)) & 1) low = middle;
    else high = middle;
  }
  return [low, high];
}

export function isRank(text: string): boolean {
  try {
    return /^[A-Za-z][0-9A-Za-z]+$/.test(text) && generateKeyBetween(text, null) > text;
  } catch {
    return false;
  }
}
