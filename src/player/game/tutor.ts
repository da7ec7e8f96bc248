import { Cancelled } from '../../kit/errors.ts';
import type { Tutor } from './game-kinds.ts';
import type { Question } from './serve-hints.ts';

/** `scriptOf` gives the text of a worker that calls `serveHints`. A busy one hears no message, so it is cancelled by ending it. */
export function tutorOf(scriptOf: () => Promise<string>): Tutor {
  let [idle, address]: [Worker?, string?] = [];
  async function ask<Answer>(question: Question, signal?: AbortSignal): Promise<Answer> {
    address ??= URL.createObjectURL(new Blob([await scriptOf()], { type: 'text/javascript' }));
    const worker = idle ?? new Worker(address);
    idle = undefined;
    return new Promise((resolve, reject) => {
      const fail = (error: Error): void => {
        worker.terminate();
        reject(error);
      };
      const cancel = (): void => fail(new Cancelled());
      if (signal?.aborted) return cancel();
      signal?.addEventListener('abort', cancel, { once: true });
      worker.onerror = ({ message }) => fail(new Error(message ?? 'This browser gives no hints.'));
      worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        signal?.removeEventListener('abort', cancel);
        idle = worker;
        resolve(data);
      };
      worker.postMessage(question);
    });
  }
  return {
    advise: (level, moves, signal) => ask({ level, moves }, signal),
    lesson: (level, technique) => ask({ level, technique }),
    prepare: scriptOf,
  };
}
