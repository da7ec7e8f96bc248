/** What the window is told about an import. */
import type { Level } from '../kit/level.ts';
import type { Pack, SavedEdit } from './catalogue.ts';

export interface Duplicate {
  place: string;
  id: string;
  title: string;
  /** What the level that was left out has otherwise, such as "tags and title". */
  differsIn?: string;
}

/** What importing an exported pack would change. Nothing of it has been written yet. */
export interface PackQuestion {
  /** For `import.accept`. */
  offer: string;
  name: string;
  added: number;
  /**
   * Levels that the catalogue has in another form. `what` is such as "puzzle and title", and
   * `conflict` the part of that which the catalogue has changed too.
   */
  changed: { id: string; title: string; what: string; conflict: string }[];
  unchanged: number;
  /** Sentences on how the catalogue's pack of this id differs; empty if it has none, or the same. */
  packChanges: string[];
}

/** A text that can be read in several ways. Each `offer` is for `import.accept`. */
export interface ReadingQuestion {
  place: string;
  options: { label: string; level: Level; offer: string }[];
}

export interface ImportResult extends SavedEdit {
  /** The exported packs that were taken in, and those that wait for an answer. */
  packs: Pack[];
  questions: PackQuestion[];
  readings?: ReadingQuestion[];
  /** What was left out: where it stood in the input, and the level that has its puzzle. */
  duplicates: Duplicate[];
  /** The duplicates that hold something which their twins lack, which `import.accept` adds. */
  variants?: { offer: string; count: number };
  notes: string[];
  /** Each names the cause, after its file and line where there are any. */
  failures: string[];
}

export interface RunsImportResult {
  added: number;
  updated: number;
  unchanged: number;
  notes: string[];
  /** Each names its file, its run and the cause. */
  failures: string[];
}
