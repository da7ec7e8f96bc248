import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
}

/** The same parts give the same numbers on every machine. */
export function seededRandom(...seedParts: readonly (string | number)[]): Random {
  const generator = xoroshiro128plus(hashText(seedParts.join('/')));
  // The first outputs of close seeds are alike; a jump parts them.
  generator.jump();
  const below = (bound: number): number => uniformInt(generator, 0, bound - 1);
  return {
    below,
    pick: (items) => items[below(items.length)],
    shuffled(items) {
      const result = [...items];
      for (let last = result.length - 1; last > 0; last--) {
        const other = below(last + 1);
        [result[last], result[other]] = [result[other], result[last]];
      }
      return result;
    },
  };
}

/** 32-bit FNV-1a. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash;
}
