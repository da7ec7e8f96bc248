import type { Level } from '../engine/level.ts';
import { kindNamed } from '../engine/registry.ts';
import { sha256 } from './files.ts';

/** Equal for levels that a player would find to be the same puzzle. */
export function fingerprintOf(level: Level): string {
  return sha256(`${level.kind} ${kindNamed(level.kind).canonicalOf(level)}`);
}
