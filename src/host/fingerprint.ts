import { registry } from '../kinds/index.ts';
import type { Level } from '../kit/level.ts';
import { sha256 } from './files.ts';

/** Equal for levels that a player would find to be the same puzzle. */
export function fingerprintOf(level: Level): string {
  return sha256(`${level.kind} ${registry.kindNamed(level.kind).canonicalOf(level)}`);
}
