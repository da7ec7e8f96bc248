import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import released from '../../../fixtures/saves-1.json' with { type: 'json' };
import type { Run } from '../../core/playtest/run.ts';
import { registry } from '../../kinds/index.ts';
import { seededRandom } from '../../kit/random.ts';
import { newRun } from '../session/use-play.ts';
import { Saves } from './saves.ts';

const puzzle = { kind: 'tents', grid: ['RX'], rowClues: [1], colClues: [0, 1] };
const levelOf = (id: string) => ({ ...puzzle, id });
const level = levelOf('a');
const random = seededRandom('saves');

/** The run after more moves, which are hard to pack, as real ones are. */
function played(run: Run, count = 1): Run {
  const events = Array.from({ length: count }, () => {
    const cell = [random.below(15), random.below(15)];
    const move = { marks: [{ cell, to: 'G' }], links: [] };
    return { type: 'move', at: random.below(1e6), move, cells: [cell] };
  });
  return { ...run, version: run.version + 1, events: [...run.events, ...events] } as Run;
}
const begun = (id = 'a', tester = '', moves = 1) => played(newRun(levelOf(id), tester), moves);
const solved = (id = 'a', tester = '', moves = 1): Run => ({
  ...begun(id, tester, moves),
  outcome: 'solved',
});
const noted = (run: Run, text: string): Run => ({
  ...run,
  version: run.version + 1,
  notes: [...run.notes, { id: text, at: 0, text }],
});

/** It holds 5 MiB at two bytes a character, the least that browsers give. */
function storage(initial: Record<string, string> = {}, quota = 2.5 * 2 ** 20) {
  const items = new Map<string, string>();
  const meter = { used: 0, traffic: 0, quota };
  let keys: string[] | undefined;
  const sizeOf = (key: string) => (items.has(key) ? key.length + items.get(key)!.length : 0);
  const store = {
    get length() {
      return items.size;
    },
    key: (index: number) => (meter.traffic++, (keys ??= [...items.keys()])[index]),
    getItem: (key: string) => ((meter.traffic += sizeOf(key)), items.get(key) ?? null),
    setItem(key: string, value: string) {
      const used = meter.used - sizeOf(key) + key.length + value.length;
      if (used > meter.quota) throw new Error('Full');
      [meter.used, keys] = [used, undefined];
      meter.traffic += value.length;
      items.set(key, value);
    },
    removeItem(key: string) {
      [meter.used, keys] = [meter.used - sizeOf(key), undefined];
      items.delete(key);
    },
  };
  for (const [key, value] of Object.entries(initial)) store.setItem(key, value);
  const open =
    (isForTesters: boolean) =>
    (stageIds: Iterable<string> = 'abcd', id = 'camp') =>
      new Saves({ registry, id, stageIds: [...stageIds], isForTesters }, () => store);
  return { items, meter, store, player: open(false), tester: open(true) };
}

const openIn = (saves: Saves) => [...'abcdxy'].filter((id) => saves.isOpen(id)).join('');

test('only a first clear pays, in any tab, and only in its own pack', () => {
  const { tester } = storage();
  const [one, other] = [tester(), tester()];
  one.keep(solved(), 7);
  other.keep(solved(), 9);
  expect([tester().coins, tester().runs.length, tester('a', 'cam').coins]).toEqual([7, 2, 0]);
});

test('a board depends on the puzzle alone', () => {
  const { player } = storage();
  const run = player().keep(begun(), 7);
  const retitled = { ...level, title: 'B', tags: ['late'] };
  expect(player().lastRunOf(retitled)).toEqual({ ...run, level: retitled });
  expect(player().lastRunOf({ ...level, rowClues: [null] })).toBeUndefined();
});

test.each(['{', 'null', '{"events":3}', 'z!'])('a run damaged to %s loses nothing else', (text) => {
  const { items, tester } = storage();
  const [lost, kept] = [solved(), solved()];
  for (const run of [lost, kept]) tester().keep(run, 7);
  items.set(`levelproof/"camp"/run/${lost.id}`, text);
  expect([tester().coins, tester().runs]).toEqual([7, [kept]]);
});

test('a storage with no room at all is reported, and progress stays in memory', () => {
  const saves = storage({}, 0).player();
  saves.keep(solved(), 7);
  expect([saves.trouble, saves.coins, openIn(saves)]).toEqual(['full', 7, 'ab']);
});

describe('two tabs', () => {
  test('one follows the other, and its clock writes over nothing', () => {
    const { tester, items } = storage();
    const [one, other] = [tester(), tester()];
    const shown = newRun(level, '');
    const first = one.keep(begun(), 7);
    for (const key of items.keys()) other.hear(key);
    expect(other.followed(shown)).toEqual(first);
    const second = one.keep(noted(played(first), 'Nice'), 7);
    other.keepClock(first.id, 9000);
    expect(other.followed(first)).toEqual({ ...second, elapsed: 9000 });
    expect(tester().runs).toEqual([{ ...second, elapsed: 9000 }]);
  });

  test('changes that cross are both kept', () => {
    const { tester } = storage();
    const run = tester().keep(begun(), 7);
    const [one, other] = [tester(), tester()];
    one.keep({ ...noted(run, 'One'), outcome: 'solved' }, 7);
    other.keep(noted(other.keep(noted(run, 'Other'), 7), 'More'), 7);
    one.readAll();
    const kept = one.runs.map(({ outcome, notes }) => [outcome, ...notes.map(({ id }) => id)]);
    expect(kept).toEqual([
      ['solved', 'One'],
      ['unfinished', 'Other', 'More'],
    ]);
  });
});

describe('a new export', () => {
  test.each(['xabcd', 'axbcd', 'xacdb', 'xcdba'])(
    '%s keeps open what was, played or not',
    (ids) => {
      const { player } = storage();
      player().keep(solved('a'), 7);
      expect(openIn(player(ids))).toBe('abx');
      expect(openIn(player(`y${ids}`))).toBe('abxy');
    },
  );

  test('a clear opens the stage after it, and a second solve opens nothing', () => {
    const { player } = storage();
    player().keep(solved('a'), 7);
    player('xabcd').keep(solved('b'), 7);
    const saves = player('xadbc');
    saves.keep(solved('a'), 7);
    expect(openIn(saves)).toBe('abcx');
  });
});

test('a run keeps its tester, and the next tester gets a board of their own', () => {
  const { tester } = storage();
  const saves = tester();
  saves.keep(begun('a'), 7);
  for (const name of ['T', 'Tester 1']) saves.nameTester(name);
  saves.signRuns();
  for (const name of ['', 'Tester 2']) {
    saves.nameTester(name);
    saves.signRuns();
  }
  expect(tester().runs.map((run) => run.tester)).toEqual(['Tester 1']);
  expect(saves.lastRunOf(level)).toBeUndefined();
  saves.nameTester('Tester 1');
  expect(saves.lastRunOf(level)?.events).toHaveLength(1);
});

describe('room', () => {
  const ids = Array.from({ length: 10_000 }, () => randomUUID());
  const packId = randomUUID();

  test('a player clears 10,000 stages, and a move costs the same at the end', () => {
    const { player, meter } = storage();
    const saves = player(ids, packId);
    const costs = ids.map((id) => {
      const before = meter.traffic;
      const run = saves.keep(begun(id), 7);
      const cost = meter.traffic - before;
      saves.keep({ ...played(run), outcome: 'solved' }, 7);
      return cost;
    });
    expect([saves.trouble, player(ids, packId).coins]).toEqual([null, 70_000]);
    expect(Math.max(...costs)).toBeLessThan(1.1 * costs[0]);
  });

  test("a tester's runs never take the room of a clear, and go only when the tester says", () => {
    const some = ids.slice(0, 200);
    const { tester } = storage({}, 80_000);
    const saves = tester(some, packId);
    let storedCount = 0;
    for (const id of some) {
      saves.keep(noted(solved(id, '', 50), id), 7);
      if (!saves.trouble) storedCount++;
    }
    const reloaded = tester(some, packId);
    expect([saves.trouble, saves.runs.length, reloaded.coins]).toEqual(['full', 200, 1400]);
    expect(storedCount).toBeGreaterThan(40);
    expect(reloaded.runs.map(({ id }) => id)).toEqual(
      expect.arrayContaining(saves.runs.slice(0, storedCount).map(({ id }) => id)),
    );

    const sent = saves.runs;
    const later = saves.keep(noted(sent[199], 'Since'), 7);
    saves.removeSent(sent);
    expect([saves.trouble, tester(some, packId).runs]).toEqual([null, [later]]);
  });

  test("the players' game drops no run of a tester's page on the same site", () => {
    const { player, tester, meter } = storage();
    const run = tester().keep(solved('a', '', 50), 7);
    meter.quota = meter.used;
    player().keep(solved('b', '', 500), 7);
    expect([tester().runs, player().coins]).toEqual([[run], 14]);
  });
});

describe('what version 0.1.0 stored', () => {
  const stageIds = ['first', 'second', 'third'];
  const runsIn = (items: Record<string, string>) =>
    Object.entries(items).flatMap(([key, text]) => (key.includes('/run/') ? JSON.parse(text) : []));

  test('opens whole', () => {
    const saves = storage(released).tester(stageIds);
    expect([saves.tester, saves.coins, saves.runs.length]).toEqual(['Tester 1', 6, 3]);
    expect(saves.runs).toEqual(expect.arrayContaining(runsIn(released)));
    const { level: second } = saves.runs[1];
    const { tags, editor, internalNote, ...shipped } = second;
    expect([tags, editor, internalNote]).not.toContain(undefined);
    expect(saves.lastRunOf(shipped)?.events).toHaveLength(1);
  });

  test('keeps open the stage that was reached, though it was never played', () => {
    const saves = storage({ 'levelproof/"camp"/clear/a': '6' }).player('xabcd');
    expect(openIn(saves)).toBe('abx');
  });

  test.each(['player', 'tester'] as const)('has room again for a %s when it was full', (who) => {
    const filled = { ...released };
    const ids = Array.from({ length: 60 }, (_, index) => `stage-${index}`);
    for (const id of ids.slice(0, 30)) {
      const run = solved(id, '', 50);
      filled[`levelproof/"camp"/clear/${id}`] = '7';
      filled[`levelproof/"camp"/run/${run.id}`] = JSON.stringify(run);
    }
    const full = storage(filled);
    full.meter.quota = full.meter.used;
    const saves = full[who]([...stageIds, ...ids]);
    for (const id of ids.slice(30)) saves.keep(solved(id, '', 50), 7);
    const reloaded = full[who]([...stageIds, ...ids]);
    expect([saves.trouble, reloaded.coins]).toEqual([null, 6 + 60 * 7]);
    const wanted = runsIn(who === 'tester' ? filled : released);
    expect(reloaded.runs).toEqual(
      expect.arrayContaining(
        wanted.map((run) => ({ ...run, tester: 'Tester 1', version: expect.any(Number) })),
      ),
    );
  });
});

test('a progress file carries clears, stars and spent coins, and counts once however often it is loaded', () => {
  const pack = { id: 'camp', registry, stageIds: ['a', 'b'], isForTesters: false };
  const fresh = (id = 'camp') => {
    const { store } = storage();
    return new Saves({ ...pack, id }, () => store);
  };
  const [here, there] = [fresh(), fresh()];
  here.keep(solved(), 20);
  here.spend('b', 7);
  const file = here.progressText();
  expect([file, file, '{}'].map((text) => there.addProgress(text))).toEqual([
    'added',
    'added',
    'unreadable',
  ]);
  expect([there.coins, there.starsOf('a'), there.isOpen('b')]).toEqual([13, 3, true]);
  expect(fresh('other').addProgress(file)).toBe('foreign');
});
