import { InputError } from '../errors.ts';

/** Gives an `InputError` back as a value. Any other error is a bug, and is thrown on. */
export function attempt<T>(work: () => T): T | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
