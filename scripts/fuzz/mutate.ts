import type { Random } from '../../src/kit/random.ts';

const characters = [
  ...' \t\n\r,;:|"\'\\/#=<>[]{}()?!*^@%&+-._0123456789xXRTGAIOpz\0\uFEFF\u2028é森😀',
];
const words = [
  '-1',
  '0',
  '65',
  '101',
  '1e999',
  '99999999999999999999',
  'null',
  '[]',
  '{}',
  '""',
  '\n\n',
  '__proto__',
  'constructor',
  'fit\n',
  'queue:',
  '\n# ',
];

function randomText(random: Random): string {
  return Array.from({ length: random.below(80) }, () => random.pick(characters)).join('');
}

/** One of the valid `seeds` after a few slips, or now and then plain noise. */
export function mutatedText(seeds: readonly string[], random: Random): string {
  if (random.below(20) === 0) return randomText(random);
  let text = random.pick(seeds);
  for (let left = 1 + random.below(3); left > 0; left--) {
    const start = random.below(text.length + 1);
    const end = start + random.pick([0, 1, 1, 1, random.below(20)]);
    const inserts = [
      (): string => '',
      (): string => random.pick(characters),
      (): string => text.charAt(random.below(text.length + 1)),
      (): string => random.pick(words),
      (): string => text.slice(start, end).repeat(random.pick([2, 3, 120])),
      (): string => random.pick(seeds).slice(random.pick([0, start])),
    ];
    text = text.slice(0, start) + random.pick(inserts)() + text.slice(end);
  }
  return text;
}

export function mutatedBytes(seed: Uint8Array, random: Random): Uint8Array {
  const bytes = Uint8Array.from(seed);
  for (let left = 1 + random.below(3); left > 0; left--) {
    bytes[random.below(bytes.length)] = random.pick([0, 0x2e, 0x2f, 0xff, random.below(256)]);
  }
  return random.below(8) === 0 ? bytes.subarray(0, random.below(bytes.length)) : bytes;
}
