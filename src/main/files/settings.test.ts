import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../test-support/levels.ts';
import { Settings, splitPreferences } from './settings.ts';

test('recent files and personal preferences outlast a restart', () => {
  const folder = scratchFolder();
  const settings = new Settings(folder);
  for (const each of ['a', 'b', 'a']) settings.noteOpened(each);
  settings.keepPersonal(splitPreferences({ theme: 'dark', tester: 'T', levelId: 'x' }).personal);
  const again = new Settings(folder);
  expect(again.recent).toEqual(['a', 'b']);
  expect(again.personal).toEqual({ theme: 'dark', tester: 'T' });
});

test('the place in each recent catalogue is kept, and goes when the catalogue does', () => {
  const folder = scratchFolder();
  const settings = new Settings(folder);
  for (let number = 0; number <= 10; number++) {
    settings.noteOpened(`${number}`);
    settings.keepPlace(`${number}`, { packId: null, levelId: `level ${number}` });
  }
  const again = new Settings(folder);
  expect(again.placeIn('1')).toEqual({ packId: null, levelId: 'level 1' });
  expect(again.placeIn('0')).toBeUndefined();
});

test.each([
  ['{"recent": [', {}],
  ['null', {}],
  ['{"recent": 1, "preferences": {"theme": "pink", "tester": "T"}}', { tester: 'T' }],
])('of the damaged file %s, what is valid is used', (text, personal) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'settings.json'), text);
  const settings = new Settings(folder);
  expect([settings.recent, settings.personal]).toEqual([[], personal]);
});
