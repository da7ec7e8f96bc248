import { expect, test } from 'vitest';
import {
  added,
  blank,
  held,
  openWindow,
  settled,
  titlesOfNotices,
} from '../test-support/window.ts';
import { useCatalogue } from './catalogue.ts';
import { edit, forgetUndoneImports, redo, undo, useHistory } from './history.ts';
import { acceptOffer, importFiles } from './importing.ts';
import { editLevel } from './level-edits.ts';
import { renamePack } from './pack-edits.ts';

const main = openWindow();
const state = useCatalogue.getState;
const pack = () => state().packs[0];
const empty = { packs: [], questions: [], duplicates: [], notes: [], failures: [] };
const lastSaved = () => main.last('catalogue.apply').input.changes;

async function importing(ids: string[], meanwhile = () => {}) {
  useCatalogue.setState({ packId: 'p' });
  void importFiles();
  meanwhile();
  await main.last('import.files').answer({ ...empty, ...added(...ids) });
}

test.each([
  [1, 'p', 3],
  [9998, 'p', 10_000],
  [100_000, null, 2],
])('an import of %i levels is one step to undo and to redo', async (count, packId, stages) => {
  const ids = Array.from({ length: count }, (_, id) => `${id}`);
  const place = () => [state().packId, state().levelId, pack().levelIds.length];
  await importing(ids);
  await main.last('levels.get').answer([blank('0')]);
  expect(place()).toEqual([packId, '0', stages]);
  undo();
  await settled();
  expect([...place(), held('0'), useHistory.getState().done]).toEqual(['p', 'a', 2, undefined, []]);
  expect(lastSaved().at(-1)).toEqual({ type: 'binLevels', ids });
  redo();
  await settled();
  expect(lastSaved()[0]).toEqual({ type: 'restoreLevels', ids });
  await main.last('levels.get').answer([blank('0')]);
  expect(place()).toEqual([packId, '0', stages]);
});

test('a level that is deleted during its import joins no pack', async () => {
  await importing(['x', 'y'], () => edit('Delete', [{ type: 'deleteLevel', id: 'x' }]));
  expect(pack().levelIds).toEqual([...'aby']);
});

test('an import that is undone at once opens no level, and goes with the bin', async () => {
  await importing(['x']);
  undo();
  await main.last('levels.get').answer([blank('x')]);
  expect(state().levelId).toBe('a');
  forgetUndoneImports();
  expect(useHistory.getState().undone).toEqual([]);
});

test('an edit that is made while main writes a pack stays, as it is saved later', async () => {
  const theirs = { ...pack(), name: 'Theirs' };
  const levels = [...'ab'].map((id) => ({
    type: 'putLevel',
    level: { ...blank(id), title: 'Theirs' },
  }));
  renamePack(pack(), 'Earlier', '');
  void acceptOffer('Import', 'offer');
  await settled();
  editLevel('Rename', { ...held('a'), title: 'Mine' });
  const forward = [...levels, { type: 'putPack', pack: theirs }];
  await main
    .last('import.accept')
    .answer({ ...empty, forward, backward: [], looseIds: [], packs: [theirs] });
  expect([held('a').title, held('b').title, pack().name]).toEqual(['Mine', 'Theirs', 'Theirs']);
});

test('an offer that is outdated is called off', async () => {
  void acceptOffer('Import P', 'offer');
  await settled();
  await main.last('import.accept').answer(null);
  expect(titlesOfNotices()).toEqual(['The pack changed meanwhile, so “Import P” was called off.']);
});
