import { encoder, Field, type EncodePage } from 'tetris-fumen';
import { describe, expect, test } from 'vitest';
import { readLevels } from '../../../core/formats/read.ts';
import { writeLevels } from '../../../core/formats/write.ts';
import { readPlan } from '../../../protocol/plan.ts';
import { registry } from '../../index.ts';
import { Session } from '../interpreter/session.ts';
import type { StackLevel } from '../level.ts';

const level: StackLevel = {
  kind: 'stack',
  field: ['XXX____LLL'],
  queue: 'TI',
  hold: true,
  goal: { type: 'clear' },
};

const levelsIn = (text: string) =>
  readLevels(registry, text).map((reading) => ('level' in reading ? reading.level : reading.error));
const noting = (text: string) => ({
  notes: expect.arrayContaining([expect.stringContaining(text)]) as unknown,
});
const code = (...pages: EncodePage[]) =>
  encoder.encode(pages.map((page) => ({ field: Field.create(level.field[0]), ...page })));

test.each(['fumen', 'ascii'])('%s reads back what it writes', (format) => {
  const levels: StackLevel[] = [
    level,
    { ...level, field: [], queue: '', title: 'queue: 森; #1 100%' },
    { ...level, field: ['IIIIJJJLL_', 'IIIIJJJLLL'], hold: false },
    { ...level, field: ['XXXXXXXXXX', 'XXXXXXXXXX'] },
    { ...level, field: Array<string>(22).fill('IOTSZJLX_X'), goal: { type: 'lines', lines: 1 } },
    { ...level, field: ['X_________', '__________'], goal: { type: 'clear', lines: 4 } },
  ];
  const { text, notes } = writeLevels(registry, levels, format);
  expect(notes).toEqual([]);
  expect(levelsIn(text)).toEqual(levels);
  expect(writeLevels(registry, [{ ...level, id: 'a' }], format).notes[0]).toContain("level's id");
});

describe('fumen', () => {
  const plus = 'v115@9gF8DeF8CeG8BeH8CeA8JeAgWEAa+VWC';
  const wrapped = code({ comment: '#Q=[](T)I' });

  test.each([
    `https://example.com/?d=${plus}`,
    `https://example.com/?a=1&d=${encodeURIComponent(plus)}&b=2#top`,
    `Try ${plus}.`,
    `Seen ${plus}? It is hard`,
    plus.replace('v', 'M'),
  ])('%s is the bare code', (text) => {
    expect(levelsIn(plus)).toMatchObject([{ kind: 'stack' }]);
    expect(levelsIn(text)).toEqual(levelsIn(plus));
  });

  test('a "?" does not end a code', () => {
    expect(wrapped).toContain('?');
    expect(levelsIn(`${wrapped} ${wrapped.replace('?', '? ')}`)).toEqual([level]);
  });

  test.each<[EncodePage[], Partial<StackLevel>, string]>([
    [[{}], { queue: '' }, 'No queue'],
    [[{ comment: '#Q=[S](T)I;Hi' }], { queue: 'TI', held: 'S', title: 'Hi' }, 'assumed'],
    [[{ comment: '#Q=[]()TI' }], { queue: 'TI' }, 'hold is on'],
    [[{}, { field: Field.create('') }], { field: level.field }, 'Left out 1 page'],
    [
      [{ operation: { type: 'I', rotation: 'spawn', x: 4, y: 0 } }],
      { field: level.field },
      'own I piece',
    ],
    [[{ field: Field.create('', 'XXXXXXXXX_') }], { field: [] }, 'garbage row'],
    [[{ field: Field.create('X'.padEnd(230, '_')) }], { field: [] }, '23rd row'],
  ])('notes what it assumes or leaves out (%#)', (pages, fields, note) => {
    expect(readLevels(registry, code(...pages))).toMatchObject([
      { level: fields, ...noting(note) },
    ]);
  });

  test.each([
    ['v115@', 'no data'],
    ['v105@7eAA4G', 'v105'],
    [wrapped.split('?')[0], 'cut short'],
    [plus.replace('+', ' '), 'each "+"'],
    [code({ comment: '#Q=[](T)I?O' }), 'holds "?"'],
    [code({ comment: `#Q=[](T)${'I'.repeat(64)}` }), 'at most 64'],
  ])('names the fault of %s', (text, cause) => {
    expect(levelsIn(text)).toEqual([expect.stringContaining(cause)]);
  });

  test('a title that the comment would cut is left out, with a note', () => {
    const { text, notes } = writeLevels(registry, [{ ...level, title: '🌲'.repeat(400) }], 'fumen');
    expect([levelsIn(text), notes]).toEqual([[level], [expect.stringContaining('too long')]]);
  });
});

describe('ascii', () => {
  test.each([
    'XXX____LLL\n\nQueue = t, i',
    'queue TI\nx x x . . . . L L L',
    'X,X,X,_,_,_,_,L,L,L\nqueue,TI,,,,,,,,\nhold,yes,,,,,,,,',
  ])('reads %j', (text) => {
    expect(levelsIn(text)).toEqual([level]);
  });

  test.each([
    ['XXX___XXX\nXXX____XXX\nqueue: I', 1, '9 cells'],
    ['XXX____ooo\nqueue: I', 1, '"o" is not a cell'],
    ['XXX____XXX\nqueue: IQ', 2, 'holds "Q"'],
    ['XXX____XXX\nqueue: I\nqueue: T', 3, 'second "queue"'],
    ['XXX____XXX\nhold: T', 2, 'on or off'],
    ['XXX____XXX\ngoal: win', 2, 'The goal must be'],
  ])('names the fault of %j', (text, line, cause) => {
    expect(readLevels(registry, text)).toEqual([
      { line, error: expect.stringContaining(cause) as unknown },
    ]);
  });

  test('reads full coloured rows back as Stack, not as Fit', () => {
    const full = { ...level, field: ['IIIIJJJLLL', 'IIIIJJJLLL'] };
    expect(readLevels(registry, writeLevels(registry, [full], 'ascii').text)).toMatchObject([
      { level: full },
    ]);
  });

  test('shares a file with the other kinds', () => {
    const text = 'Queue up\nAAB\nCCB\n\nXXX____LLL\nqueue: TI\n\nRX 1\nXX 0\n01';
    expect(levelsIn(text)).toMatchObject([{ kind: 'fit' }, level, { kind: 'tents' }]);
  });
});

describe('testplan', () => {
  test('our engine passes the plan, whatever the titles are', () => {
    const titled = { ...level, title: 'No #1\n> c\n#+end_src' };
    const fullRow = { ...level, field: ['XXXXXX____', 'XXXXXXXXXX'], queue: 'I' };
    const tests = readPlan(writeLevels(registry, [titled, titled, fullRow], 'testplan').text);
    expect(tests[0].title).toBe('No ＃1 > c ＃+end_src');
    const empty = Array<string>(22).fill('. . . . . . . . . .');
    expect(tests.map(({ expected }) => expected)).toEqual(
      [1, 1, 2].map((lines) => [...empty, `${lines}`, `${lines}00`]),
    );
    for (const { input, expected } of tests) {
      const session = new Session();
      expect(input.flatMap((line) => session.feed(line).output)).toEqual(expected);
    }
  });

  test('a level with no solution is refused', () => {
    expect(() => writeLevels(registry, [{ ...level, queue: 'O' }], 'testplan')).toThrow(
      'needs a solution',
    );
  });
});
