export interface Progress {
  done: number;
  /** Absent when the amount of work is not known in advance. */
  total?: number;
  note?: string;
}

/** How long work hears that it should stop, and says how far it is. It never changes a result. */
export interface Control {
  /** Throws `Cancelled` once the answer is no longer wanted. Call it about every millisecond. */
  checkpoint(): void;
  report(progress: Progress): void;
}

export const unattended: Control = {
  checkpoint: (): void => undefined,
  report: (): void => undefined,
};
