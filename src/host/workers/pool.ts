import { Worker } from 'node:worker_threads';
import type { Analysis } from '../../kit/analysis.ts';
import type { Progress } from '../../kit/control.ts';
import { Cancelled, messageOf } from '../../kit/errors.ts';
import type { JobInput, JobName, JobOutput } from './jobs.ts';
import { errorOf, type JobRequest, type WorkerMessage } from './messages.ts';

export interface WorkOptions {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

export interface RunOptions extends WorkOptions {
  onPhase?(known: Partial<Analysis>): void;
}

/** What work needs of a pool that it does not own. */
export type Pool = Pick<WorkerPool, 'size' | 'run'>;

interface Order extends RunOptions {
  job: JobName;
  input: unknown;
  isRetry?: boolean;
  resolve(output: unknown): void;
  reject(error: unknown): void;
}

interface Thread {
  worker: Worker;
  cancelFlag: Int32Array;
  pulse: Int32Array;
  ready: boolean;
  /** A cancelled order stays here until the worker has let go of it. */
  order?: Order;
  watchdog?: NodeJS.Timeout;
  pulseTimer?: NodeJS.Timeout;
}

/** How long a cancelled job has to reach a checkpoint before its worker is replaced. */
const watchdogMs = 500;
/** Generous, because some long steps, such as parsing a large file, have no checkpoint. */
const stuckSeconds = 120;

const sharedFlag = (): Int32Array =>
  new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

/**
 * Runs jobs on worker threads, first come first served. Idle workers keep no process alive.
 * A job whose worker crashes or sticks is run once more, on a new one.
 */
export class WorkerPool {
  readonly size: number;
  readonly #createWorker: () => Worker;
  readonly #threads = new Set<Thread>();
  /** In order of arrival. */
  #waiting = new Set<Order>();
  #closed = false;

  constructor(options: { size: number; createWorker?: () => Worker }) {
    this.size = Math.max(1, options.size);
    this.#createWorker = options.createWorker ?? workerBesideThisFile;
  }

  /** Rejects with `Cancelled` as soon as `signal` aborts; no callback is heard after that. */
  run<Name extends JobName>(
    job: Name,
    input: JobInput<Name>,
    options: RunOptions = {},
  ): Promise<JobOutput<Name>> {
    const { signal } = options;
    if (this.#closed || signal?.aborted) return Promise.reject(new Cancelled());
    // Node may collect a listener's own `signal` option before it has removed the listener.
    let cancel: () => void;
    return new Promise<JobOutput<Name>>((resolve, reject) => {
      const order: Order = { ...options, job, input, resolve, reject };
      cancel = () => this.#cancel(order);
      signal?.addEventListener('abort', cancel);
      this.#waiting.add(order);
      this.#dispatch();
    }).finally(() => signal?.removeEventListener('abort', cancel));
  }

  /** Starts every worker now, so that the first job does not wait for one. */
  warm(): void {
    while (!this.#closed && this.#threads.size < this.size) this.#startThread();
    this.#dispatch();
  }

  /** Cancels all work and stops the workers. */
  async close(): Promise<void> {
    this.#closed = true;
    for (const order of this.#waiting) order.reject(new Cancelled());
    this.#waiting.clear();
    await Promise.all([...this.#threads].map((thread) => this.#retire(thread, new Cancelled())));
  }

  #dispatch(): void {
    let starting = 0;
    for (const thread of this.#threads) {
      if (!thread.ready) starting++;
      while (thread.ready && !thread.order && this.#waiting.size > 0) this.#assign(thread);
    }
    for (; starting < this.#waiting.size && this.#threads.size < this.size; starting++) {
      this.#startThread();
    }
    for (const { worker, order } of this.#threads) {
      if (order || this.#waiting.size > 0) worker.ref();
      else worker.unref();
    }
  }

  #assign(thread: Thread): void {
    const [order] = this.#waiting;
    this.#waiting.delete(order);
    const { cancelFlag, pulse } = thread;
    Atomics.store(cancelFlag, 0, 0);
    try {
      const request: JobRequest = { job: order.job, input: order.input, cancelFlag, pulse };
      thread.worker.postMessage(request);
      thread.order = order;
      this.#watchPulse(thread);
    } catch (error) {
      order.reject(error);
    }
  }

  /** Counts ticks and reads no clock, so that a machine's sleep adds one second at most. */
  #watchPulse(thread: Thread): void {
    let silence = 0;
    thread.pulseTimer = setInterval(() => {
      silence = Atomics.exchange(thread.pulse, 0, 0) === 0 ? silence + 1 : 0;
      if (silence >= stuckSeconds) this.#replace(thread, 'it was stuck');
    }, 1000);
  }

  #startThread(): void {
    const worker = this.#createWorker();
    const thread: Thread = { worker, cancelFlag: sharedFlag(), pulse: sharedFlag(), ready: false };
    this.#threads.add(thread);
    worker.on('message', (message: WorkerMessage) => this.#hear(thread, message));
    worker.on('error', (error) => this.#replace(thread, messageOf(error)));
    worker.on('exit', (status) => this.#replace(thread, `it ended with status ${status}`));
  }

  #hear(thread: Thread, message: WorkerMessage): void {
    if (!this.#threads.has(thread)) return;
    const { order } = thread;
    const listener = order?.signal?.aborted ? undefined : order;
    if (message.is === 'phase') return listener?.onPhase?.(message.known);
    if (message.is === 'progress') return listener?.onProgress?.(message.progress);
    if (message.is === 'done') order?.resolve(message.output);
    if (message.is === 'failed') order?.reject(errorOf(message.failure));
    stopWatching(thread);
    thread.order = undefined;
    thread.ready = true;
    this.#dispatch();
  }

  #cancel(order: Order): void {
    order.reject(new Cancelled());
    this.#waiting.delete(order);
    for (const thread of this.#threads) {
      if (thread.order !== order) continue;
      Atomics.store(thread.cancelFlag, 0, 1);
      thread.watchdog = setTimeout(() => this.#replace(thread, 'it did not answer'), watchdogMs);
    }
    this.#dispatch();
  }

  #replace(thread: Thread, cause: string): void {
    if (!this.#threads.has(thread)) return;
    const error = new Error(`A worker thread stopped: ${cause}`);
    this.#requeueOnce(thread);
    void this.#retire(thread, error);
    if (thread.ready) {
      this.#startThread();
    } else if (this.#waiting.size > 0) {
      // Each failed start costs one order, so a worker that can never start is not tried for ever.
      const [order] = this.#waiting;
      this.#waiting.delete(order);
      order.reject(error);
    }
    this.#dispatch();
  }

  #requeueOnce(thread: Thread): void {
    const { order } = thread;
    if (!order || order.isRetry || order.signal?.aborted) return;
    order.isRetry = true;
    thread.order = undefined;
    // It goes first, because results that are wanted in order all wait for it.
    this.#waiting = new Set([order, ...this.#waiting]);
  }

  async #retire(thread: Thread, error: Error): Promise<void> {
    this.#threads.delete(thread);
    stopWatching(thread);
    thread.order?.reject(error);
    await thread.worker.terminate();
  }
}

function stopWatching(thread: Thread): void {
  clearTimeout(thread.watchdog);
  clearInterval(thread.pulseTimer);
}

/** The sources end in `.ts`, and what is built from them in `.js`. The app brings its own worker. */
function workerBesideThisFile(): Worker {
  return new Worker(new URL(import.meta.url.replace(/[^/]+(\.[jt]s)$/, 'worker$1')));
}
