/** Loads the studio's kinds that the user has named. */
import { runInThisContext } from 'node:vm';
import { kindOf, type KindScript } from '../../core/studio-kind.ts';
import { kinds, registry } from '../../kinds/index.ts';
import { InputError, messageOf } from '../../kit/errors.ts';
import type { PuzzleKind } from '../../kit/kind.ts';
import { namedKinds, passOn, type NamedKind } from './inherited.ts';

const run = (script: string): PuzzleKind => kindOf(runInThisContext(`(${script})`) as KindScript);

/** Runs the kind's code. Throws an `InputError` that says why it cannot be loaded beside `others`. */
export async function readKind(
  named: string,
  folder: string,
  others: readonly NamedKind[],
): Promise<NamedKind> {
  const { compile, entryOf } = await import('./compile.ts');
  try {
    const script = compile(entryOf(named, folder));
    const { name } = run(script);
    const isTaken =
      Object.hasOwn(kinds, name) || others.some((it) => it.name === name && it.script !== script);
    if (isTaken) throw new Error(`There is a kind "${name}" already.`);
    return { name, script };
  } catch (error) {
    throw new InputError(`The kind in ${named} cannot be loaded. ${messageOf(error)}`);
  }
}

/** For this thread, and those that it starts. */
export async function loadKinds(named: readonly string[], folder: string): Promise<void> {
  for (const each of named) {
    const kind = await readKind(each, folder, namedKinds());
    passOn([...namedKinds().filter(({ name }) => name !== kind.name), kind]);
  }
  adoptNamedKinds();
}

export function adoptNamedKinds(): void {
  for (const { name, script } of namedKinds())
    if (!registry.kinds.some((kind) => kind.name === name)) registry.add(run(script));
}
