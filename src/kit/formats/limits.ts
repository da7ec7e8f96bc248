import { InputError } from '../errors.ts';
import type { Level } from '../level.ts';
import { figure } from '../words.ts';
import type { Reading } from './format.ts';

const largestInputMegabytes = 64;

export const largestInputBytes = largestInputMegabytes * 1024 * 1024;
export const deepestNesting = 32;

export function refuseIfTooLarge(size: number): void {
  if (size > largestInputBytes) {
    throw new InputError(`The input is larger than the limit of ${largestInputMegabytes} MB.`);
  }
}

/** Plain text is held line by line and cell by cell, which takes many times its size. */
const mostLines = 2_000_000;
const longestLine = 1_000_000;
const mostFaults = 10_000;

export function refuseIfTooManyLines(text: string): void {
  for (let start = 0, line = 1; start < text.length; line++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    if (line > mostLines) {
      const cause = `The text has more than the limit of ${figure(mostLines)} lines.`;
      throw new InputError(`${cause} Split it into several files.`);
    }
    if (end - start > longestLine) {
      const cause = `This line is longer than the limit of ${figure(longestLine)} characters.`;
      throw new InputError(cause, line);
    }
    start = end + 1;
  }
}

/** Telling a grid means cutting every line into cells, which is too slow for megabytes of prose. */
const mostBeforeGrid = 200_000;

export const gridSearchLimit = `The first grid must be within the first ${figure(mostBeforeGrid)} characters.`;

/** The start of a text, in which a grid must show for any to be read. Blank lines do not count. */
export function searchedForGrids(text: string): string {
  if (text.length <= mostBeforeGrid) return text;
  let left = mostBeforeGrid;
  for (const { 0: line, index } of text.matchAll(/\S.*/g)) {
    if (line.length >= left) return text.slice(0, index + left);
    left -= line.length;
  }
  return text;
}

/** Reads on until there are too many faults to be of use, and then says where it stopped. */
export function untilTooManyFaults<L extends Level>(source: Iterable<Reading<L>>): Reading<L>[] {
  const readings: Reading<L>[] = [];
  let faults = 0;
  for (const reading of source) {
    if ('error' in reading && ++faults > mostFaults) {
      const error = `Reading stopped here, past the limit of ${figure(mostFaults)} broken levels.`;
      return [...readings, { line: reading.line, error }];
    }
    readings.push(reading);
  }
  return readings;
}

/** The reading of each part, within the limit on faults. */
export function readEach<Part, L extends Level>(
  parts: readonly Part[],
  read: (part: Part, index: number) => Reading<L>,
): Reading<L>[] {
  function* readings(): Generator<Reading<L>> {
    for (const [index, part] of parts.entries()) yield read(part, index);
  }
  return untilTooManyFaults(readings());
}
