/** What the window is told about catalogue files. It shows paths, and never sends one. */

/** What another program has done to the open catalogue's file. A deleted one counts as moved. */
export type FileChange = 'moved' | 'replaced';

export type FaultKind =
  | FileChange
  | 'damaged'
  | 'newer'
  | 'stranger'
  | 'missing'
  | 'inUse'
  | 'readOnly'
  | 'full'
  /** The catalogue's thread has died. */
  | 'stopped'
  | 'other';

export interface FileProblem {
  is: FaultKind;
  /** Names the file, the cause and what to do next. */
  message: string;
  /** Whether it is about the catalogue that is open, rather than one that could not be opened. */
  isOpen: boolean;
  /** When the backup that can be restored was taken, in milliseconds since 1970. */
  backupTime?: number;
}

export interface ChangedFile {
  is: FileChange;
  message: string;
}

export interface Note {
  title: string;
  detail: string;
}

export interface FilesStatus {
  /** The open catalogue's name, if one is open. */
  name: string | null;
  /** Latest first, without the one that is open. */
  recent: { name: string; folder: string }[];
  problem: FileProblem | null;
  change: ChangedFile | null;
  /** Something that the designer should know about how this catalogue came to be open. */
  note: Note | null;
}

export const isCataloguePath = (path: string): boolean => /.\.levelproof$/i.test(path);

/** A studio's kind that the user has named. It has a `name` if it was loaded, and else a `problem`. */
export interface ListedKind {
  path: string;
  name?: string;
  problem?: string;
}
