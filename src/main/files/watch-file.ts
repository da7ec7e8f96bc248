import type { FileChange } from '../../ipc/files.ts';
import type { SavedFile } from './saved-file.ts';

const interval = 500;

/**
 * Tells of each change in what has become of the file, and gives back a function that stops. It
 * polls, since a system's notifications miss a renamed parent folder and many network drives.
 */
export function watchFile(
  file: Pick<SavedFile, 'change'>,
  onChange: (change: FileChange | null) => void,
): () => void {
  let last: FileChange | null = null;
  const timer = setInterval(() => {
    const change = file.change();
    if (change !== last) onChange((last = change));
  }, interval);
  return () => clearInterval(timer);
}
