import { renameSync } from 'node:fs';
import stubborn from 'stubborn-fs';

const patienceMs = 5000;

/** On Windows a virus scanner or an indexer holds a new file for a moment, and a rename fails meanwhile. */
export function rename(
  from: string,
  to: string,
  platform: NodeJS.Platform = process.platform,
): void {
  (platform === 'win32' ? stubborn.retry.renameSync({ timeout: patienceMs }) : renameSync)(
    from,
    to,
  );
}
