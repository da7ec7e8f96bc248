/** Input that cannot be used. The message names the cause and is fit to show to a person. */
export class InputError extends Error {
  override readonly name = 'InputError';
  /** Where in a text the fault lies, from 1. */
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}

/** Input that can be read in several ways. The message names them, and says how to settle it. */
export class Ambiguous<Option> extends InputError {
  readonly options: Option[];

  constructor(message: string, options: Option[]) {
    super(message);
    this.options = options;
  }
}

/** Unwinds work whose answer is no longer wanted. */
export class Cancelled extends Error {
  override readonly name = 'Cancelled';

  constructor() {
    super('The work was cancelled.');
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Gives an `InputError` back as a value. Any other error is a bug, and is thrown on. */
export function attempt<T>(work: () => T): T | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
