import { resolve } from 'node:path';

/** The catalogue that a command line names, if any. */
export function catalogueNamedIn(args: readonly string[], folder: string): string | undefined {
  const path = args.findLast((arg) => !arg.startsWith('-') && /.\.levelproof$/i.test(arg));
  return path && resolve(folder, path);
}
