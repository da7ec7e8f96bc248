import { InputError } from '../errors.ts';
import type { Level } from '../level.ts';
import type { Parsed, Reading } from './format.ts';

/** Gives an `InputError` back as a value. Any other error is a bug, and is thrown on. */
export function attempt<T>(work: () => T): T | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The level that starts on `line`, or its fault, on the fault's own line if it names one. */
export function readingAt<L extends Level>(line: number, parse: () => Parsed<L>): Reading<L> {
  const parsed = attempt(parse);
  if (parsed instanceof InputError) return { line: parsed.line ?? line, error: parsed.message };
  return { line, ...parsed };
}
