import { InputError } from '../errors.ts';

const largestInputMegabytes = 64;

export const largestInputBytes = largestInputMegabytes * 1024 * 1024;
export const deepestNesting = 32;

export function refuseIfTooLarge(size: number): void {
  if (size > largestInputBytes) {
    throw new InputError(`The input is larger than the limit of ${largestInputMegabytes} MB.`);
  }
}
