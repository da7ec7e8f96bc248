import { Ambiguous, attempt, InputError } from '../errors.ts';
import type { Level } from '../level.ts';
import { listed } from '../words.ts';
import { quoted } from './lines.ts';

/** One level read from a text, or why it could not be. `line` is where it starts, from 1. */
export type Reading<L extends Level = Level> =
  | { line: number; level: L; notes: string[] }
  | { line: number; error: string; options?: Option<L>[] };

/** One of the ways in which an ambiguous text can be read. */
export interface Option<L extends Level = Level> {
  label: string;
  level: L;
}

/** A level, with what its reader left out or assumed, as sentences. */
export interface Parsed<L extends Level = Level> {
  level: L;
  notes: string[];
}

/** How to find and read a level that is one ID or link, wherever it stands in a line. */
export interface CodeSyntax<L extends Level = Level> {
  /** Global. It matches a broken code too, so that `parse` can name the fault. */
  pattern: RegExp;
  /** For a pattern that other text could match by chance. */
  accepts?(code: string): boolean;
  /** A code may hold several levels. */
  parse(code: string): Parsed<L> | Parsed<L>[];
}

export interface Writing {
  text: string;
  /** What the format could not hold, as sentences. */
  notes: string[];
}

/** The app's dialogs and the command line share these plug-ins. */
export interface LevelFormat<L extends Level = Level> {
  /** The value of `--to`. Kinds may share one, such as `ascii`. */
  name: string;
  label: string;
  extension: string;
  /** Whether `text`, with `\n` line ends, is meant as this format, valid or not. */
  recognises(text: string): boolean;
  /** Every level in the text, in order. One bad level does not hide the others. */
  read(text: string): Reading<L>[];
  /** Set by `codeFormat`. Formats that have it can share a file. */
  code?: CodeSyntax<L>;
  /** Global. For a format of whole documents, it matches their parts, so others can stand between. */
  parts?: RegExp;
  /**
   * Reads the blocks that are its own, and gives the text with their lines emptied. Formats of one
   * `name` can share a file if all but one have it.
   */
  take?(text: string): { readings: Reading<L>[]; rest: string };
  /** Each of its blocks starts with its kind's name, so it takes them before any other format looks. */
  isHeaded?: boolean;
  /** Throws an `InputError` when the format would turn the level into another puzzle. `index` is its place in the file. */
  write?(level: L, index?: number): Writing;
}

/** The level that starts on `line`, or its fault, on the fault's own line if it names one. */
export function readingAt<L extends Level>(line: number, parse: () => Parsed<L>): Reading<L> {
  const parsed = attempt(parse);
  if (parsed instanceof Ambiguous) return { line, error: parsed.message, options: parsed.options };
  if (parsed instanceof InputError) return { line: parsed.line ?? line, error: parsed.message };
  return { line, ...parsed };
}

/** For `notHeld`: names each field that says something and is not among those `held`. */
export function fieldsBeyond(record: object, held: readonly string[]): string[] {
  return Object.entries(record)
    .filter(([name, value]) => !held.includes(name) && value !== undefined && value !== '')
    .filter(([, value]) => !Array.isArray(value) || value.length > 0)
    .map(([name]) => (['id', 'title', 'tags'].includes(name) ? name : `field ${quoted(name)}`));
}

/** The note, if any is due, on what a format cannot hold. `holder` is such as "An ASCII grid". */
export function notHeld(holder: string, lost: readonly string[]): string[] {
  return lost.length > 0 ? [`${holder} does not hold the level's ${listed(lost)}.`] : [];
}
