import type { Advice } from '../../core/playtest/advise.ts';
import { Cancelled } from '../../kit/errors.ts';
import type { Adviser } from '../session/use-play.ts';
import HintWorker from './hint-worker.ts?worker&inline';

let idle: Worker | null = null;

/** A busy worker hears no message, so it is cancelled by ending it. */
export const adviseInBackground: Adviser = (level, moves, signal) =>
  new Promise((resolve, reject) => {
    const worker = idle ?? new HintWorker();
    idle = null;
    const fail = (error: Error): void => {
      worker.terminate();
      reject(error);
    };
    const cancel = (): void => fail(new Cancelled());
    signal.addEventListener('abort', cancel, { once: true });
    worker.onerror = ({ message }) => fail(new Error(message ?? 'This browser gives no hints.'));
    worker.onmessage = ({ data }: MessageEvent<Advice>) => {
      signal.removeEventListener('abort', cancel);
      idle = worker;
      resolve(data);
    };
    worker.postMessage({ level, moves });
  });
