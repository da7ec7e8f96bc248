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

test('the place in each recent catalogue is kept, and goes when the catalogue does', () => {
  const path = join(scratchFolder(), 'settings.json');
  const settings = new Settings(path);
  for (let number = 0; number <= 10; number++) {
    settings.noteOpened(`${number}`);
    settings.keepPlace(`${number}`, { packId: null, levelId: `level ${number}` });
  }
  const again = new Settings(path);
  expect(again.placeIn('1')).toEqual({ packId: null, levelId: 'level 1' });
  expect(again.placeIn('0')).toBeUndefined();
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
