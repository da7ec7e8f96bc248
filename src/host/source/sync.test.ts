import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../test-support/fixtures.ts';
import { readSource } from './folder.ts';
import { commitAll, deskAt, git, levelOf, packOf } from './test-support/desk.ts';

const ids = ['a', 'b', 'c', 'd', 'e'];

function twoDesks(source = packOf(ids)) {
  const folder = scratchFolder();
  const [one, other] = [deskAt(folder, source), deskAt(folder)];
  one.sync();
  other.sync();
  return { folder, one, other };
}

test('a folder holds all that the designers made, and a second sync writes nothing', () => {
  const source = packOf(ids, {
    pinned: ['b'],
    precedes: [['a', 'd']],
    requiredApprovals: 2,
    shippedFields: ['theme'],
    fields: [{ name: 'theme', type: 'text', default: '' }],
    economy: { by: 'load', base: 1, rate: 2, prices: [['c', 0]] },
    chapters: [
      { id: 'x', name: 'Edge', stages: ['a', 'b'] },
      { id: 'y', name: 'Heart', stages: ['c', 'd', 'e'] },
    ],
  });
  Object.assign(source.levels[0], { tags: ['keep'], theme: 'sand', memo: { owner: 'art' } });
  const { folder, one, other } = twoDesks(source);
  expect(other.source).toEqual(source);
  git(folder, 'init');
  commitAll(folder);
  one.sync();
  other.sync();
  expect(git(folder, 'status', '--porcelain')).toBe('');
  expect(readFileSync(join(folder, 'levels/a.json'), 'utf8')).not.toMatch(/solution|rating/);
});

describe('two branches merge in git with no conflict', () => {
  const edits = {
    add: (desk, id) => desk.add(levelOf(`new-${id}`, 4)),
    insert: (desk, id) => desk.add(levelOf(`early-${id}`, 5), 0),
    remove: (desk, id) => desk.remove(id),
    move: (desk, id) => desk.move(id, 0),
    rename: (desk, id) => (desk.level(id).title = 'Renamed'),
    edit: (desk, id) =>
      Object.assign(desk.level(id), levelOf(id, 3), { title: desk.level(id).title }),
  };
  function merge(ours, theirs) {
    const { folder, one, other } = twoDesks();
    git(folder, 'init', '-b', 'one');
    commitAll(folder);
    git(folder, 'branch', 'other');
    for (const [desk, edit, next] of [
      [one, ours, 'other'],
      [other, theirs, 'one'],
    ]) {
      edit(desk);
      desk.sync();
      commitAll(folder);
      git(folder, 'checkout', next);
    }
    git(folder, 'merge', 'other');
    expect([one.sync(), other.sync()]).toEqual([[], []]);
    expect(other.source).toEqual(one.source);
    return one;
  }

  test.each(Object.keys(edits))('%s on each, of neighbouring levels', (name) => {
    const { source } = merge(
      (desk) => edits[name](desk, 'c'),
      (desk) => edits[name](desk, 'd'),
    );
    const expected = {
      add: /^a b c d e new-. new-.$/,
      insert: /^early-. early-. a b c d e$/,
      remove: /^a b e$/,
      move: /^(c d|d c) a b e$/,
    };
    expect(source.pack.levelIds.join(' ')).toMatch(expected[name] ?? /^a b c d e$/);
  });

  test('a rename and a move on one, and a board edit of the same level on the other', () => {
    const desk = merge(
      (one) => [edits.rename(one, 'c'), edits.move(one, 'c')],
      (other) => edits.edit(other, 'c'),
    );
    expect(desk.source.levels[0]).toEqual({ ...levelOf('c', 3), title: 'Renamed' });
  });

  test('a new title on one, and a new id for the same level on the other', () => {
    const { source } = merge(
      (one) => edits.rename(one, 'c'),
      (other) => [other.remove('c'), other.add({ ...levelOf('c'), id: 'z' }, 2)],
    );
    expect(source.levels[2]).toEqual({ ...levelOf('z'), title: 'Renamed' });
  });

  test('levels removed, and others added that git takes for the same files renamed', () => {
    const { source } = merge(
      (one) => [one.remove('c'), one.add(levelOf('f'))],
      (other) => [other.remove('d'), other.add(levelOf('g'))],
    );
    expect(source.pack.levelIds.toSorted()).toEqual(['a', 'b', 'e', 'f', 'g']);
  });
});

test.each([
  ['ours', [3]],
  ['theirs', [2]],
  ['both', [2, 3]],
])('two edits of one puzzle wait for a choice: %s', (choice, grasses) => {
  const { folder, one, other } = twoDesks(packOf(['a']));
  Object.assign(one.level('a'), levelOf('a', 2));
  Object.assign(other.level('a'), levelOf('a', 3));
  one.sync();
  const written = readFileSync(join(folder, 'levels/a.json'), 'utf8');
  expect(other.sync()).toMatchObject([{ key: 'level/a', parts: ['puzzle'] }]);
  expect(readFileSync(join(folder, 'levels/a.json'), 'utf8')).toBe(written);
  other.sync(() => choice);
  one.sync();
  expect(one.source.levels.map(({ grid }) => grid[0].length - 2)).toEqual(grasses);
});

test('conflict markers name their file and line, and nothing is taken in or written', () => {
  const { folder, one } = twoDesks();
  const path = join(folder, 'levels/b.json');
  writeFileSync(path, readFileSync(path, 'utf8').replace('\n', '\n<<<<<<< HEAD\n'));
  one.add(levelOf('f'));
  expect(() => one.sync()).toThrow(`${path}:2: A merge has left a conflict marker`);
  expect(readdirSync(join(folder, 'levels'))).toHaveLength(5);
});

test("git's conflicts over the pack's name and a rank are settled too", () => {
  const { folder, one } = twoDesks();
  for (const [file, line, theirs] of [
    ['pack.json', /.*"name".*\n/, '"name": "Heath",'],
    ['levels/a.json', /.*"rank".*\n/, '"rank": "b00"'],
  ]) {
    const path = join(folder, file);
    const marked = `<<<<<<< HEAD\n$&=======\n${theirs}\n>>>>>>> other\n`;
    writeFileSync(path, readFileSync(path, 'utf8').replace(line, marked));
  }
  expect(one.sync(() => 'theirs').map(({ parts }) => parts)).toEqual([['name'], ['$place']]);
  expect(one.source.pack).toMatchObject({ name: 'Heath', levelIds: [...'bcdea'] });
});

describe('two commits that change one level', () => {
  const [top, bottom] = [0, 6];
  const grid = Array(7).fill('XXX');
  const tall = { ...levelOf('a'), title: 'Oak', grid, rowClues: Array(7).fill(0) };
  const plant = (row) => (desk) => (desk.level('a').grid = grid.with(row, 'RXX'));
  const retitle = (title) => (desk) => (desk.level('a').title = title);
  const byHand = (row) => (_desk, path) => {
    let index = 0;
    const planted = (text) => (index++ === row ? '"RXX"' : text);
    writeFileSync(path, readFileSync(path, 'utf8').replace(/"[RX]XX"/g, planted));
  };
  const rowsOf = ({ source }) =>
    source.levels.map((level) => level.grid.flatMap((it, row) => (it === 'RXX' ? row : [])));

  /** The desk `one` has the `ours` edits, and takes in the other branch by that git command. */
  function branched(ours, theirs, command = ['merge']) {
    const { folder, one, other } = twoDesks({ ...packOf(['a']), levels: [tall] });
    const path = join(folder, 'levels/a.json');
    git(folder, 'init', '-b', 'other');
    commitAll(folder);
    git(folder, 'branch', 'one');
    for (const [desk, edits] of [
      [other, theirs],
      [one, ours],
    ]) {
      for (const edit of edits) void [edit(desk, path), desk.sync()];
      commitAll(folder);
      git(folder, 'checkout', 'one');
    }
    const pull = () => git(folder, ...command, 'other');
    return { folder, path, one, pull };
  }

  test.each([
    ['ours', [[top]], ['merge']],
    ['theirs', [[bottom]], ['-c', 'merge.conflictStyle=diff3', 'merge']],
    ['both', [[bottom], [top]], ['rebase']],
  ])('git stops at edits of different rows, and each board is whole: %s', (choice, rows, how) => {
    const { folder, path, one, pull } = branched(
      [plant(top)],
      [plant(bottom), retitle('Elm')],
      how,
    );
    expect(pull).toThrow();
    const marked = readFileSync(path, 'utf8');
    expect(() => readSource(folder)).toThrow(/“Elm”.*git checkout --ours/);
    expect(one.sync()).toMatchObject([{ parts: ['puzzle'], isInGit: true }]);
    expect(readFileSync(path, 'utf8')).toBe(marked);
    one.sync(() => choice);
    expect([rowsOf(one), one.level('a').title, one.handEdited]).toEqual([rows, 'Elm', []]);
  });

  test("in a rebase of two commits, ours is the designer's own version", () => {
    const { folder, one, pull } = branched([retitle('Ash')], [retitle('Elm')], ['rebase']);
    retitle('Yew')(one);
    one.sync();
    commitAll(folder);
    expect(pull).toThrow();
    expect(one.sync()).toMatchObject([{ ours: { title: { title: 'Ash' } } }]);
    one.sync(() => 'ours');
    git(folder, 'add', '-A');
    git(folder, '-c', 'core.editor=true', 'rebase', '--continue');
    one.sync();
    expect(one.level('a').title).toBe('Yew');
  });

  test('a level that one commit removed and another changed waits for git', () => {
    const { folder, one, pull } = branched([plant(top)], [(desk) => desk.remove('a')]);
    expect(pull).toThrow();
    expect(() => one.sync()).toThrow('removed “Oak”, and the other changed it');
    git(folder, 'rm', 'levels/a.json');
    one.sync();
    expect(one.source.levels).toEqual([]);
  });

  test('so does a logo that both replaced', () => {
    const logo = (content) => (desk) =>
      (desk.source.pack.look = { logo: 'brand/a.png', files: { 'brand/a.png': content } });
    const { one, pull } = branched([logo('AAAA')], [logo('AAAB')]);
    expect(pull).toThrow();
    expect(() => one.sync()).toThrow(/a\.png: Both sides of a merge changed it/);
  });

  test('a title and a board are chosen apart, also with Windows line ends', () => {
    const { path, one, pull } = branched([plant(top), retitle('Ash')], [plant(1), retitle('Elm')]);
    expect(pull).toThrow();
    writeFileSync(path, readFileSync(path, 'utf8').replaceAll('\n', '\r\n'));
    one.sync(({ parts }) => (parts[0] === 'title' ? 'ours' : 'theirs'));
    expect([rowsOf(one), one.level('a').title]).toEqual([[[1]], 'Ash']);
  });

  test('a command does not advise a whole version for two titles, which would lose a board', () => {
    const { folder, one, pull } = branched([retitle('Ash')], [retitle('Elm'), plant(top)]);
    expect(pull).toThrow();
    expect(() => readSource(folder)).toThrow(/“Ash”\. Keep the lines of one side/);
    one.sync(() => 'ours');
    expect([rowsOf(one), one.level('a').title]).toEqual([[[top]], 'Ash']);
  });

  test('no choice is offered between boards that would leave out an edit by hand', () => {
    const { one, pull } = branched([plant(top)], [plant(bottom), byHand(3)]);
    expect(pull).toThrow();
    expect(() => one.sync()).toThrow(/“Oak”.*git checkout --ours/);
  });

  test('a board that was edited by hand is taken in, and named, as git may have blended it', () => {
    const { one, pull } = branched([plant(top)], [byHand(bottom)]);
    pull();
    one.sync();
    expect([rowsOf(one), one.handEdited]).toEqual([[[top, bottom]], ['a']]);
  });
});

describe('only the files of what was moved change', () => {
  function changedBy(edit, source?) {
    const { folder, one } = twoDesks(source);
    const before = readSource(folder).entries;
    edit(one);
    one.sync();
    return [...readSource(folder).entries]
      .filter(([key, parts]) => !isDeepStrictEqual(parts, before.get(key)))
      .map(([key]) => key);
  }

  test.each([1, 3])('a level that passes one neighbour, to place %i', (place) => {
    expect(changedBy((desk) => desk.move('c', place))).toEqual(['level/c']);
  });

  test.each([
    [['d', 'e'], ['a', 'b', 'c'], 0],
    [['d', 'e', 'b'], ['a', 'c'], 1],
  ])('the stages of a chapter that is removed: %j %j %i', (first, second, kept) => {
    const chapters = [first, second].map((stages, id) => ({ id: `c${id}`, name: 'Part', stages }));
    const order = [...first, ...second];
    const remove = (desk) => (desk.source.pack.chapters = [{ ...chapters[kept], stages: order }]);
    expect(changedBy(remove, packOf(order, { chapters }))).toEqual(
      chapters[1 - kept].stages.toSorted().map((id) => `level/${id}`),
    );
  });
});

test('a picture that is replaced leaves the folder, and a file that the look never named stays', () => {
  const lookOf = (logo) => ({ logo, files: { [logo]: 'AAAA' } });
  const { folder, one } = twoDesks(packOf(ids, { look: lookOf('brand/logo.svg') }));
  writeFileSync(join(folder, 'brand/sketch.svg'), '');
  one.source.pack.look = lookOf('brand/logo.png');
  one.sync();
  expect(readdirSync(join(folder, 'brand'))).toEqual(['logo.png', 'sketch.svg']);
});

test('files with Windows line ends and a byte order mark are no change', () => {
  const { folder, one } = twoDesks();
  for (const path of ['pack.json', 'levels/b.json'].map((name) => join(folder, name))) {
    writeFileSync(path, `\uFEFF${readFileSync(path, 'utf8').replaceAll('\n', '\r\n')}`);
  }
  one.sync();
  expect(one.source).toEqual(packOf(ids));
  expect(readFileSync(join(folder, 'levels/b.json'), 'utf8')).toContain('\r\n');
});

test('random edits on both sides are all kept, or asked about', () => {
  const edit = fc.record({
    is: fc.constantFrom('add', 'remove', 'move', 'title', 'board', 'memo'),
    which: fc.nat(20),
    place: fc.nat(20),
  });
  const round = fc.tuple(fc.array(edit, { maxLength: 6 }), fc.array(edit, { maxLength: 6 }));
  const property = fc.property(fc.array(round, { minLength: 1, maxLength: 3 }), (rounds) => {
    const { one, other } = twoDesks();
    let serial = 1;
    for (const edits of rounds) {
      const before = new Set(one.source.pack.levelIds);
      const sides = [one, other].map((desk, side) => {
        const made = { changed: new Map(), removed: new Set(), moved: new Set() };
        for (const { is, which, place } of edits[side]) {
          const { levelIds } = desk.source.pack;
          const id =
            is === 'add' || !levelIds[0] ? `n${++serial}` : levelIds[which % levelIds.length];
          if (!desk.level(id)) desk.add(levelOf(id), place % (levelIds.length + 1));
          const { grid, colClues } = levelOf(id, ++serial);
          const fields = {
            title: { title: `t${serial}` },
            memo: { memo: serial },
            board: { grid, colClues },
          }[is];
          Object.assign(desk.level(id), fields);
          made.changed.set(id, { ...made.changed.get(id), ...fields });
          if (is === 'move') desk.move(id, place % levelIds.length);
          if (is === 'remove') {
            desk.remove(id);
            made.changed.delete(id);
            made.removed.add(id);
          }
        }
        return { ...made, order: [...desk.source.pack.levelIds] };
      });
      expect(one.sync()).toEqual([]);
      const asked = new Map(
        other.sync(() => 'ours').map(({ key, parts }) => [key.slice(6), parts]),
      );
      expect(one.sync()).toEqual([]);
      expect(one.source).toEqual(other.source);

      sides.forEach(({ changed, removed }, side) => {
        for (const [id, fields] of changed) {
          const isQuietMove = Object.keys(fields).length === 0 && before.has(id);
          // The second desk's answer was "ours", so only the first can lose, and only what was asked.
          const lost = side === 0 ? asked.get(id) : undefined;
          if (isQuietMove || lost?.length === 0) continue;
          const kept = Object.entries(fields).filter(
            ([name]) => !lost?.includes(['grid', 'colClues'].includes(name) ? 'puzzle' : name),
          );
          expect(one.level(id)).toMatchObject(Object.fromEntries(kept));
        }
        for (const id of removed)
          if (side === 1 || !asked.has(id)) expect(one.level(id)).toBeUndefined();
      });
      for (const id of before) {
        if (!sides.some(({ removed }) => removed.has(id))) expect(one.level(id)).toBeDefined();
      }
      // Where only one side moved stages, its order stands.
      for (const side of [0, 1].filter((it) => edits[1 - it].every(({ is }) => is !== 'move'))) {
        const [own, now] = [sides[side].order, one.source.pack.levelIds];
        expect(now.filter((id) => own.includes(id))).toEqual(own.filter((id) => now.includes(id)));
      }
    }
  });
  fc.assert(property, { seed: 18, numRuns: 120 });
});

test('a level that was removed here, and that a colleague kept and changed, comes back with no question', () => {
  const { folder, one } = twoDesks();
  const [path, removed] = [join(folder, 'levels/b.json'), one.level('b')];
  const text = readFileSync(path, 'utf8');
  one.remove('b');
  one.sync();
  writeFileSync(path, text.replace('"title": "b"', '"title": "Kept"'));
  expect([one.sync(undefined, [removed]), one.level('b').title]).toEqual([[], 'Kept']);
});
