import { beforeEach, expect, it, vi } from 'vitest';
import { registry } from '../../kinds/index.ts';
import { InputError } from '../../kit/errors.ts';
import { call } from '../bridge.ts';
import { added, blank } from '../test-support/window.ts';
import { useCatalogue } from './catalogue.ts';
import { keep } from './candidates.ts';
import { undo, useHistory } from './history.ts';
import { editLevel } from './level-edits.ts';
import { openPack, refilter, refreshList } from './listing.ts';
import { notify, useNotices } from './notices.ts';
import { addStages, deletePack, moveStages, removeStages } from './pack-edits.ts';
import { allSaved, save } from './saving.ts';
import { learnAnnounced, learnSummaries } from './summaries.ts';

vi.mock('../bridge.ts', () => ({ call: vi.fn(), listen: () => () => {}, nextTicket: () => 1 }));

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
  removeStages({ ...packOf('a', ['x', 'y']), pinned: ['x', 'y'] }, ['x']);
  addStages(state().packs[0], ['x']);
  expect(state().packs[0].pinned).toEqual(['y']);
});

it('adds kept candidates to the pack that asked for them', async () => {
  vi.mocked(call).mockResolvedValueOnce(added('x'));
  useCatalogue.setState({ packId: 'b' });
  await keep([{ level: { kind: 'tents' }, request: { seed: 's' }, packId: 'a' }]);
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

it('takes an edit that the catalogue refuses off the screen and out of the history', async () => {
  const stored = { ...registry.kindNamed('tents').blank(), id: 'x', title: 'Stored' };
  const { packs } = state();
  vi.mocked(call).mockImplementation(async (channel) => {
    if (channel === 'catalogue.apply') throw new InputError('No.');
    return { 'catalogue.load': { packs }, 'levels.get': [stored] }[channel] ?? { levels: [] };
  });
  useCatalogue.setState({ levels: new Map([['x', stored]]), levelId: 'x' });
  editLevel('Rename', { ...stored, title: 'Refused' });
  addStages(packs[0], ['x']);
  expect(state().levels.get('x').title).toBe('Refused');
  await vi.waitFor(() => expect(state().levels.get('x').title).toBe('Stored'));
  expect(state().packs[0].levelIds).toEqual([]);
  expect(useHistory.getState().done).toEqual([]);
});

it('lists a level that meets the filter once it has been analysed', async () => {
  useCatalogue.setState({ filter: { tier: 'hard' } });
  vi.mocked(call).mockResolvedValue({ total: 1, levels: [summaryOf('x')] });
  refilter();
  await vi.waitFor(() => expect(state().listed).toEqual(['x']), { timeout: 5000 });
});

it('merges edits with one key only while they are of one level', () => {
  const [x, y] = [blank('x'), blank('y')];
  useCatalogue.setState({ levels: new Map([x, y].map((level) => [level.id, level])) });
  editLevel('Set sky', { ...x, sky: '#111111' }, 'sky');
  editLevel('Set sky', { ...y, sky: '#222222' }, 'sky');
  editLevel('Set sky', { ...y, sky: '#333333' }, 'sky');
  undo();
  expect([...state().levels.values()].map(({ sky }) => sky)).toEqual(['#111111', undefined]);
});

it.each([
  ['ad', 'after', 'badc'],
  ['bd', 'before', 'abdc'],
])('moves the stages %s %s a target, which may be one of them', (moved, side, order) => {
  moveStages(packOf('a', [...'abcd']), new Set(moved), 'b', side);
  expect(state().packs[0].levelIds.join('')).toBe(order);
});
