/// <reference types="electron-vite/node" />
import { once } from 'node:events';
import type { CopyDatabase } from '../catalogue/backups-copy.ts';
import createWorker from '../catalogue/backups-worker.ts?nodeWorker';
import { FileFault } from '../catalogue/database-faults.ts';

export const copyOnWorker: CopyDatabase = async (source, target) => {
  const worker = createWorker({ workerData: { source, target } });
  const [fault] = (await once(worker, 'message')) as [Pick<FileFault, 'is' | 'message'> | null];
  // An error loses its class between threads.
  if (fault) throw Object.assign(new FileFault(fault.is, target), fault);
};
