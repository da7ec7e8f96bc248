import { generateKeyBetween, generateNKeysBetween } from 'fractional-indexing';
import { longestRise } from '../../kit/collections.ts';
import { hashText } from '../../kit/random.ts';

/** Enough that two branches which add at one place seldom share a stretch of ranks. */
const halvings = 12;

/** Rising ranks for the keys. As many as can keep the rank that they have. */
export function ranksOf(
  keys: readonly string[],
  rankOf: (key: string) => string | undefined,
): string[] {
  const ranked = keys.flatMap((key, index) => {
    const rank = rankOf(key);
    return rank === undefined ? [] : { index, rank };
  });
  const ranks: string[] = [];
  const rise = longestRise(ranked, (later, earlier) => later.rank > earlier.rank);
  for (const at of rise) ranks[ranked[at].index] = ranked[at].rank;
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
