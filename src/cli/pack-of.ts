/** Who the pack is that a command makes of its inputs. */
import { sha256 } from '../host/files.ts';
import type { PackSource } from '../host/read/inputs.ts';
import type { PlacedLevel } from './read-arguments.ts';

export const defaultName = 'Untitled pack';

/** The one pack that was read, unless the result is to have another name. A source is renamed instead. */
export function onlyPackOf(levels: readonly PlacedLevel[], name?: string): PackSource | undefined {
  const [source, other] = new Set(levels.flatMap(({ pack }) => pack ?? []));
  return source && !other && (source.isSource || [undefined, source.name].includes(name))
    ? source
    : undefined;
}

/** "Forest Walk" is `forest-walk`. A name that this would mangle gets an id from its hash. */
export function packIdFor(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const slug = words.join('-');
  return /^[a-z0-9-]{1,100}$/.test(slug) ? slug : `pack-${sha256(name).slice(0, 16)}`;
}
