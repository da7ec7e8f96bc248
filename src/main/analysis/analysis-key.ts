/** This file imports no kind, so that main's live lane can make the same keys as the catalogue. */
import { hash } from 'node:crypto';
import { sortedJsonOf } from '../../kit/collections.ts';
import { levelFields, type Level } from '../../kit/level.ts';

export const keyOfText = (text: string): string => hash('sha256', text, 'base64url').slice(0, 22);

/** `fields` are those of the kind's schema. Where they are not known, all of the level's count. */
export function keyOfFields(level: Level, fields: readonly string[] = Object.keys(level)): string {
  const read = fields.filter((name) => !(name in levelFields));
  return keyOfText(sortedJsonOf(Object.fromEntries(read.map((name) => [name, level[name]]))));
}
