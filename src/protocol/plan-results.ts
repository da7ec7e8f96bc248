/** What became of a test, and how its output is laid beside what was expected. */
import { matrixWidth } from '../kinds/stack/pieces.ts';
import { counted } from '../kit/words.ts';

export type TestResult =
  | { is: 'passed' }
  | { is: 'skipped'; reason: string }
  | { is: 'failed'; reason: string; actual: string[]; errors: string };

export function summaryOf(results: readonly TestResult[]): string {
  const count = (is: TestResult['is']): number => results.filter((each) => each.is === is).length;
  const ran = counted(results.length - count('skipped'), 'test');
  const others = (['failed', 'skipped'] as const).filter((is) => count(is) > 0);
  return [`${count('passed')} of ${ran} passed`, ...others.map((is) => `${count(is)} ${is}`)].join(
    ', ',
  );
}

export interface ComparedLine {
  /** A row of a grid has one part for each cell, other text has one, and a missing line none. */
  parts: { text: string; differs: boolean }[];
  isGrid: boolean;
}

export interface ComparedRow {
  expected: ComparedLine;
  actual: ComparedLine;
  differs: boolean;
}

function cellsOfLine(line: string | undefined): string[] | undefined {
  const cells = line?.split(' ') ?? [];
  const isGrid = cells.length > 1 && cells.every((cell) => /^[.a-z]$/i.test(cell));
  return isGrid && cells.length <= 2 * matrixWidth ? cells : undefined;
}

function compareLine(line: string | undefined, other: string | undefined): ComparedLine {
  if (line === undefined) return { parts: [], isGrid: false };
  const cells = cellsOfLine(line);
  if (!cells) return { parts: [{ text: line, differs: line !== other }], isGrid: false };
  const others = cellsOfLine(other);
  return {
    parts: cells.map((text, at) => ({ text, differs: text !== others?.[at] })),
    isGrid: true,
  };
}

export function compareOutput(
  expected: readonly string[],
  actual: readonly string[],
): ComparedRow[] {
  return Array.from({ length: Math.max(expected.length, actual.length) }, (_, at) => ({
    expected: compareLine(expected[at], actual[at]),
    actual: compareLine(actual[at], expected[at]),
    differs: expected[at] !== actual[at],
  }));
}

/** Why the output is wrong, or `undefined` if it is right. */
export function mismatchOf(
  expected: readonly string[],
  actual: readonly string[],
): string | undefined {
  const at = expected.findIndex((line, index) => line !== actual[index]);
  if (at >= actual.length) {
    return `The output ends after ${actual.length} of ${counted(expected.length, 'line')}.`;
  }
  if (at >= 0) return `The output first differs on line ${at + 1}.`;
  const further = actual.length - expected.length;
  if (further > 0) return `The program printed ${counted(further, 'line')} more than expected.`;
  return undefined;
}
