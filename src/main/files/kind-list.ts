/** The studio's kinds that this user has added. They are the user's own setting, since no catalogue may name code. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { z } from 'zod';
import { passOn, type NamedKind } from '../../host/kinds/inherited.ts';
import type { ListedKind } from '../../ipc/files.ts';
import { messageOf } from '../../kit/errors.ts';

/** Reading one loads all of our kinds too, which main otherwise does without. */
async function readKind(path: string, others: readonly NamedKind[]): Promise<NamedKind> {
  return (await import('../../host/kinds/named.ts')).readKind(path, process.cwd(), others);
}

export class KindList {
  listed: ListedKind[] = [];
  readonly #file: string;
  /** Named on the command line, and so for this start alone. */
  #passing: string[];

  constructor(userData: string, args: readonly string[]) {
    this.#file = join(userData, 'kinds.json');
    this.#passing = args.flatMap((arg, at) =>
      args[at - 1] === '--kind' ? arg : (/^--kind=(.+)/.exec(arg)?.[1] ?? []),
    );
  }

  get #kept(): string[] {
    try {
      return z.array(z.string()).parse(JSON.parse(readFileSync(this.#file, 'utf8')));
    } catch {
      return [];
    }
  }

  /** Reads each one afresh, for the threads that are started from now on. One that fails is only listed. */
  async load(): Promise<void> {
    const [loaded, listed] = [[] as NamedKind[], [] as ListedKind[]];
    for (const path of new Set([...this.#passing, ...this.#kept])) {
      try {
        const kind = await readKind(path, loaded);
        if (loaded.some(({ name }) => name === kind.name)) continue;
        loaded.push(kind);
        listed.push({ path, name: kind.name });
      } catch (error) {
        listed.push({ path, problem: messageOf(error) });
      }
    }
    passOn(loaded);
    this.listed = listed;
  }

  /** Throws an `InputError`, and keeps nothing, if it cannot be loaded. */
  async add(path: string): Promise<void> {
    await readKind(path, []);
    this.#keep([...new Set([...this.#kept, path])]);
  }

  remove(path: string): void {
    this.#passing = this.#passing.filter((other) => other !== path);
    this.#keep(this.#kept.filter((other) => other !== path));
  }

  #keep(paths: string[]): void {
    writeFileSync(this.#file, JSON.stringify(paths, null, 2));
  }
}
