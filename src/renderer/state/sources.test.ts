import { beforeEach, expect, test } from 'vitest';
import { blank, held, openWindow, settled } from '../test-support/window.ts';
import { undo, useHistory } from './history.ts';
import { followSources, syncNow, useSources } from './sources.ts';

const main = openWindow();
const state = () => useSources.getState().states.get('p')?.is;
const incoming = {
  is: 'incoming',
  handEdited: [],
  changes: [
    { type: 'putLevel', level: { ...blank('a'), title: 'Theirs' } },
    { type: 'putBase', packId: 'p', base: [], before: [] },
  ],
};

void followSources();
await main.last('source.links').answer({});

async function takeIn() {
  await settled();
  await main.last('source.sync').answer(incoming);
  expect(held('a').title).toBe('Theirs');
}

beforeEach(() => useSources.setState({ states: new Map() }));

test.each([
  ['has nothing more', { is: 'synced' }],
  ['brings the same again', incoming],
])('a sync stays undone when its next round %s', async (_, answer) => {
  main.send('source.changed', { packId: 'p' });
  main.send('source.changed', { packId: 'p' });
  await takeIn();
  undo();
  await main.last('source.sync').answer(answer);
  expect([state(), held('a').title]).toEqual(['paused', undefined]);
  expect(main.all('source.sync')).toHaveLength(2);
  expect(useHistory.getState().undone).toHaveLength(1);

  void syncNow('p');
  await takeIn();
  await main.last('source.sync').answer({ is: 'synced' });
  expect(state()).toBe('synced');
});
