import type { Occasion } from '../catalogue/backups.ts';
import { FileFault } from '../catalogue/database-faults.ts';
import type { OpenFile } from './open-file.ts';

const firstDelay = 1500;
const interval = 10 * 60_000;

export interface BackupTimer {
  /** Backs up the app's own version, which its file no longer holds. Says whether it could. */
  keepOwnVersion(): Promise<boolean>;
  stop(): Promise<void>;
}

/** Backs up soon after opening, then while the catalogue changes. */
export function keepBackingUp(
  { catalogue, file, workingCopy, backups }: OpenFile,
  onFailure: (error: unknown) => void,
): BackupTimer {
  /** How many writes had been saved by the last backup of each sort. */
  const backedUp = new Map<Occasion | undefined, number>();
  let running = Promise.resolve();
  let isStopped = false;

  async function backUp(occasion?: Occasion): Promise<void> {
    const { saved } = file;
    if (saved === backedUp.get(occasion) || (backups.isSuspect && !occasion)) return;
    await backups.take({ occasion, from: workingCopy });
    backedUp.set(occasion, saved);
  }

  function report(error: unknown): void {
    if (error instanceof FileFault && error.is === 'damaged') catalogue.health.markDamaged();
    else if (!isStopped) onFailure(error);
  }

  function queue(occasion?: Occasion): Promise<void> {
    return (running = running.then(() => backUp(occasion)).catch(report));
  }

  const first = setTimeout(() => void queue(), firstDelay);
  const later = setInterval(() => void queue(), interval);
  return {
    async keepOwnVersion() {
      const { saved } = file;
      await queue('own-version');
      return (backedUp.get('own-version') ?? -1) >= saved;
    },
    stop() {
      isStopped = true;
      clearTimeout(first);
      clearInterval(later);
      return running;
    },
  };
}
