import { beforeEach, expect, it, vi } from 'vitest';
import { kindNamed } from '../../engine/registry.ts';
import { call } from '../bridge.ts';
import {
  learnAnnounced,
  learnSummaries,
  openPack,
  refreshList,
  useCatalogue,
} from './catalogue.ts';
import { undo } from './history.ts';
import { addGenerated } from './level-edits.ts';
import { notify, useNotices } from './notices.ts';
import { addStages, deletePack, removeStage } from './pack-edits.ts';
import { allSaved, save } from './saving.ts';

vi.mock('../bridge.ts', () => ({ call: vi.fn() }));

const state = useCatalogue.getState;
const packOf = (id, levelIds = []) => ({ id, name: id, levelIds });
const summaryOf = (id, fields = {}) => ({ id, revision: 1, status: null, ...fields });

beforeEach(async () => {
  await allSaved();
  useCatalogue.setState(
    { ...useCatalogue.getInitialState(), packs: [...'abc'].map((id) => packOf(id)) },
    true,
  );
  vi.mocked(call).mockImplementation(async (channel) =>
    channel === 'levels.list' ? { total: 0, levels: [] } : [],
  );
});

it('puts a deleted pack back in its place', () => {
  deletePack(state().packs[1]);
  deletePack(state().packs[0]);
  undo();
  undo();
  expect(state().packs.map(({ id }) => id)).toEqual([...'abc']);
});

it('does not pin a level again when it returns to a pack', () => {
  removeStage({ ...packOf('a', ['x', 'y']), pinned: ['x', 'y'] }, 'x');
  addStages(state().packs[0], ['x']);
  expect(state().packs[0].pinned).toEqual(['y']);
});

it('adds generated levels to the pack that asked for them', () => {
  useCatalogue.setState({ packId: 'b' });
  addGenerated({ levels: [kindNamed('tents').blank()] }, { packId: 'a', seed: 's', count: 1 });
  expect(state().packs.map(({ levelIds }) => levelIds.length)).toEqual([1, 0, 0]);
  expect(state().packId).toBe('a');
});

it('keeps only the announced levels that it has met, and loses none that overtook a listing', () => {
  const status = { errors: 0 };
  learnSummaries([summaryOf('0')]);
  learnAnnounced(Array.from({ length: 2000 }, (_, id) => summaryOf(String(id), { status })));
  expect([...state().summaries.values()]).toEqual([summaryOf('0', { status })]);
  const { summaries } = state();
  learnAnnounced([summaryOf('2000')]);
  expect(state().summaries).toBe(summaries);
  learnSummaries([summaryOf('1999')]);
  expect(state().summaries.get('1999').status).toBe(status);
});

it('follows a level that comes back after the bin was emptied', async () => {
  learnSummaries([summaryOf('x', { revision: 7, title: 'Old' })]);
  await save([{ type: 'deleteLevel', id: 'x' }]);
  learnSummaries([summaryOf('x', { revision: 2, title: 'New' })]);
  expect(state().summaries.get('x').title).toBe('New');
});

it("opens a pack's first level although another refresh overtakes its listing", async () => {
  const replies = [];
  vi.mocked(call).mockImplementation(() => new Promise((resolve) => replies.push(resolve)));
  const levels = new Map(['old', 'new'].map((id) => [id, { id }]));
  useCatalogue.setState({ levels, listed: ['old'], levelId: 'old' });
  const opening = openPack('b');
  void refreshList();
  for (const reply of replies) {
    reply({ total: 1, levels: [summaryOf('new')] });
    await new Promise((resolve) => setTimeout(resolve));
  }
  await opening;
  expect(state().levelId).toBe('new');
});

it('does not let good news push an error off the screen', () => {
  notify({ tone: 'error', title: 'Bad' });
  for (const title of 'xyz') notify({ tone: 'success', title });
  expect(useNotices.getState().notices.map(({ title }) => title)).toEqual(['Bad', 'y', 'z']);
});
