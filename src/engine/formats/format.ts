import type { Level } from '../level.ts';

/** One level read from a text, or why it could not be. `line` is where it starts, from 1. */
export type Reading<L extends Level = Level> =
  { line: number; level: L; notes: string[] } | { line: number; error: string };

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
  /** Throws an `InputError` when the format would turn the level into another puzzle. */
  write?(level: L): Writing;
}
