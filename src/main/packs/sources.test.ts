import { expect, onTestFinished, test, vi } from 'vitest';
import { deskAt } from '../../host/source/test-support/desk.ts';
import { sharedPool } from '../../host/test-support/fixtures.ts';
import { runOf } from '../runs/test-support/handlers.ts';
import { openCatalogue, put, scratchFolder, strip } from '../test-support/levels.ts';
import { sourceHandlers } from './sources.ts';

const pool = sharedPool();

async function linkedPack() {
  const [folder, catalogue] = [scratchFolder(), openCatalogue()];
  catalogue.apply([
    ...put(strip('a', 2, { title: 'Glade' })),
    { type: 'putPack', pack: { id: 'p', name: 'Wood', levelIds: ['a'] } },
    { type: 'putRun', run: runOf('r', { review: 'needs-work' }) },
  ]);
  const { handlers, close } = sourceHandlers({
    catalogue,
    pool,
    links: { read: () => ({ p: folder }), keep: vi.fn() },
    send: vi.fn(),
    choosePaths: async () => [folder],
  });
  onTestFinished(close);
  const sync = () => handlers['source.sync']({ packId: 'p', choices: [] });
  await handlers['source.link']({ packId: 'p' });
  await sync();
  return { folder, catalogue, sync };
}

test.each([
  ['its puzzle', strip('b', 2, { title: 'Other' }), 'needs-work'],
  ['its title', strip('b', 3, { title: 'Glade' }), 'retest'],
  ['neither', strip('b', 3, { title: 'Other' }), 'untested'],
])('a rejected level comes from the folder with a new id and %s', async (_, level, playtest) => {
  const { folder, catalogue, sync } = await linkedPack();
  const colleague = deskAt(folder);
  colleague.sync();
  colleague.remove('a');
  colleague.add(level);
  colleague.sync();
  catalogue.apply((await sync()).changes);
  expect(catalogue.summaries(['a', 'b'])).toMatchObject([{ id: 'b', playtest }]);
  expect(await sync()).toEqual({ is: 'synced' });
});

test('a round that is under way leaves the base that an undo has put back', async () => {
  const { catalogue, sync } = await linkedPack();
  const baseOfA = () => new Map(catalogue.packRecords.sourceBase('p')).get('level/a');
  const undone = { digests: { title: 'earlier' } };
  catalogue.apply(put(strip('a', 2, { title: 'Mine' })));
  const round = sync();
  catalogue.apply([{ type: 'putBase', packId: 'p', base: [['level/a', undone]], before: [] }]);
  await round;
  expect(baseOfA()).toEqual(undone);
});
