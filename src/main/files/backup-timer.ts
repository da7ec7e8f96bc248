import { statSync } from 'node:fs';
import { FileFault } from '../catalogue/database-faults.ts';
import type { OpenFile } from './open-file.ts';

const firstDelay = 1500;
const interval = 10 * 60_000;

/** Backs up soon after opening, then while the file changes. Gives back a function that stops. */
export function keepBackingUp(
  { catalogue, backups }: OpenFile,
  onFailure: (error: unknown) => void,
): () => Promise<void> {
  let backedUp: number | undefined;
  let running = Promise.resolve();
  let isStopped = false;

  async function backUp(): Promise<void> {
    try {
      // Every commit goes to the log first.
      const written = statSync(`${catalogue.path}-wal`, { throwIfNoEntry: false })?.mtimeMs ?? 0;
      if (written === backedUp || backups.isSuspect) return;
      await backups.take();
      backedUp = written;
    } catch (error) {
      if (error instanceof FileFault && error.is === 'damaged') catalogue.health.markDamaged();
      else if (!isStopped) onFailure(error);
    }
  }

  const queue = (): void => void (running = running.then(backUp));
  const first = setTimeout(queue, firstDelay);
  const later = setInterval(queue, interval);
  return () => {
    isStopped = true;
    clearTimeout(first);
    clearInterval(later);
    return running;
  };
}
