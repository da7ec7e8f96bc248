/** What the window is told about an import. */
import type { Level } from '../kit/level.ts';
import type { PackImport } from './packs.ts';

export interface Duplicate {
  place: string;
  id: string;
  title: string;
  /** What the level that was left out has otherwise, such as "tags and title". */
  differsIn?: string;
}

export interface ImportResult {
  /** Valid levels that are not yet in the catalogue: the window adds them as one undoable edit. */
  levels: Level[];
  /** A large import is written by main itself, in parts, and `levels` is then empty. */
  stored?: number;
  /** What was left out: where it stood in the input, and the level that has its puzzle. */
  duplicates?: Duplicate[];
  /** The duplicates that hold something which their twins lack, to be added if they are wanted. */
  variants?: Level[];
  /** Exported packs among the input. Their levels are not in `levels`. */
  packs?: PackImport[];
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
