import type { Pack } from '../../core/pack/settings.ts';
import { kindOf, type KindScript } from '../../core/studio-kind.ts';
import type { ListedKind } from '../../ipc/files.ts';
import { registry } from '../../kinds/index.ts';
import { messageOf } from '../../kit/errors.ts';
import type { PuzzleKind } from '../../kit/kind.ts';
import { call } from '../bridge.ts';
import { useCatalogue } from './catalogue.ts';
import { notify } from './notices.ts';

/** It does not change while the page lives. */
export const listedKinds: ListedKind[] = [];

export async function loadStudioKinds(): Promise<void> {
  listedKinds.push(...(await call('kinds.list', null)));
  for (const listed of listedKinds) {
    try {
      const address = `${location.origin}/kinds/${listed.name}.js`;
      if (listed.name)
        registry.add(
          kindOf(((await import(/* @vite-ignore */ address)) as { default: KindScript }).default),
        );
    } catch (error) {
      listed.problem = `The kind "${listed.name}" failed in the window. ${messageOf(error)}`;
    }
    if (listed.problem) notify({ tone: 'error', title: listed.problem });
  }
}

export const generatingKinds = (): PuzzleKind[] =>
  registry.kinds.filter(({ generatorOptions }) => generatorOptions.length > 0);

export function useKindsOf(pack: Pack | undefined): string[] {
  const summaries = useCatalogue((state) => state.summaries);
  const used = new Set(pack?.levelIds.map((id) => summaries.get(id)?.kind));
  return registry.kinds.map(({ name }) => name).filter((name) => used.has(name));
}
