import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { namedKinds } from '../../host/kinds/inherited.ts';

/**
 * Names the engine in a folder that main was built into: the worker, all that it imports, and a studio's kinds.
 * Analyses are cached under it, so any change to a solver or a rating has them made again.
 */
export function engineHashIn(folder: string): string {
  const names = new Set(readdirSync(folder).filter((name) => /^worker-.*\.js$/.test(name)));
  if (names.size === 0) throw new Error(`${folder} holds no built engine. Run "npm run build".`);
  const texts: string[] = [];
  for (const name of names) {
    const text = readFileSync(join(folder, name), 'utf8');
    texts.push(text);
    for (const [, imported] of text.matchAll(/^import .*"\.\/([^"]+)";$/gm)) names.add(imported);
  }
  return hash('sha256', [...texts, ...namedKinds().map(({ script }) => script)].join('\n'));
}
