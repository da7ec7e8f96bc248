import { groupedBy, isRecord } from '../engine/collections.ts';
import type { Level } from '../engine/level.ts';
import { canNameFile } from '../engine/pack/layout.ts';
import { sha256 } from './files.ts';

/** A level's own id, or one from its content, whatever the order of its fields. */
export function stageIdOf(level: Level): string {
  return level.id ?? `${level.kind}-${sha256(JSON.stringify(level, sortedFields)).slice(0, 16)}`;
}

/**
 * Each id's file: `<id>.json`, or a name from its hash where that would be unsafe or would differ
 * from another only by case. No safe id starts with `_`, so the two sorts never meet.
 */
export function stageFilesOf(ids: readonly string[]): Map<string, string> {
  const files = new Map<string, string>();
  for (const alike of groupedBy(ids, (id) => id.toLowerCase())) {
    for (const id of alike) {
      const plain = alike.length === 1 && canNameFile(id);
      files.set(id, `${plain ? id : `_${sha256(JSON.stringify(id)).slice(0, 32)}`}.json`);
    }
  }
  return files;
}

function sortedFields(_name: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
