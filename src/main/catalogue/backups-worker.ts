import { parentPort, workerData } from 'node:worker_threads';
import { copyDatabase } from './backups-copy.ts';
import { faultOf } from './database-faults.ts';

const { source, target } = workerData as { source: string; target: string };

copyDatabase(source, target).then(
  () => parentPort?.postMessage(null),
  (error: unknown) => {
    const { is, message } = faultOf(error, target, 'written');
    parentPort?.postMessage({ is, message });
  },
);
