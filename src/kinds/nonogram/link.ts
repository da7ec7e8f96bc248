/** A link has a slot for each number that a clue could have, from the board outwards: the columns, and then the rows. */
import { InputError, type LinkCodec } from '../../kit/index.ts';

const slotsFor = (length: number): number => Math.ceil(length / 2);

export const link: LinkCodec = {
  genres: ['nonogram'],
  read(body, width, height) {
    const total = width * slotsFor(height) + height * slotsFor(width);
    const slots: number[] = [];
    for (const [token] of body.matchAll(/-[\da-f]{2}|./g)) {
      const digit = parseInt(token, 36);
      if (slots.length >= total) break;
      if (token.length > 1) slots.push(parseInt(token.slice(1), 16));
      else if (digit < 16) slots.push(digit);
      else if (digit >= 16) slots.push(...Array<number>(digit - 15).fill(0));
      else throw new InputError(`The link's clues cannot contain "${token}".`);
    }
    if (slots.length < total) throw new InputError('The link is cut short in its clues.');
    const take = (lines: number, length: number): number[][] =>
      Array.from({ length: lines }, () =>
        slots.splice(0, slotsFor(length)).filter(Boolean).reverse(),
      );
    const colClues = take(width, height);
    return { rowClues: take(height, width), colClues };
  },
  write({ rowClues = [], colClues = [] }) {
    const slotsOf = (clues: (number[] | null)[], length: number): string[] =>
      clues.flatMap((clue) => {
        if (!clue || clue.length > slotsFor(length) || clue.some((it) => it > length))
          throw new InputError(
            'A puzz.link URL cannot hold a hidden clue, or one too long for its line.',
          );
        const numbers = clue
          .filter(Boolean)
          .reverse()
          .map((it) => (it > 15 ? '-' : '') + it.toString(16));
        return numbers.join('') + ' '.repeat(slotsFor(length) - numbers.length);
      });
    return [...slotsOf(colClues, rowClues.length), ...slotsOf(rowClues, colClues.length)]
      .join('')
      .replace(/ {1,20}/g, (run) => (15 + run.length).toString(36));
  },
};
