import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../test-support/levels.ts';
import { Settings, splitPreferences } from './settings.ts';

test('recent files and personal preferences outlast a restart', () => {
  const path = join(scratchFolder(), 'settings.json');
  const settings = new Settings(path);
  for (const each of ['a', 'b', 'a']) settings.noteOpened(each);
  settings.keepPersonal(splitPreferences({ theme: 'dark', tester: 'T', levelId: 'x' }).personal);
  const again = new Settings(path);
  expect(again.recent).toEqual(['a', 'b']);
  expect(again.personal).toEqual({ theme: 'dark', tester: 'T' });
});

test.each([
  ['{"recent": [', {}],
  ['null', {}],
  ['{"recent": 1, "preferences": {"theme": "pink", "tester": "T"}}', { tester: 'T' }],
])('of the damaged file %s, what is valid is used', (text, personal) => {
  const path = join(scratchFolder(), 'settings.json');
  writeFileSync(path, text);
  const settings = new Settings(path);
  expect([settings.recent, settings.personal]).toEqual([[], personal]);
});
