import { resolve } from 'node:path';

export const isCataloguePath = (path: string): boolean => /.\.levelproof$/i.test(path);

/** The catalogue that a command line names, if any. */
export function catalogueNamedIn(args: readonly string[], folder: string): string | undefined {
  const path = args.findLast((arg) => !arg.startsWith('-') && isCataloguePath(arg));
  return path && resolve(folder, path);
}
