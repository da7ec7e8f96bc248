import { expect, test } from 'vitest';
import { registry } from '../../kinds/index.ts';
import { readLevels } from './read.ts';
import { samples, tents } from './test-support/samples.ts';

const json = (name: 'json' | 'fitJson' | 'stackJson', fields: object) =>
  JSON.stringify({ ...samples[name].level, ...fields });
const labels = Array.from({ length: 257 }, (_, index) => `p${index}`);
const manyPieces = labels
  .concat(Array(15).fill('.'))
  .join(' ')
  .replace(/((?:\S+ ){16})/g, '$1\n');
const entities = '<!DOCTYPE a [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>';

test.each([
  ['Tents JSON', json('json', { grid: Array(101).fill('X') }), '100'],
  ['an ID', '999999999x999999999:a,1,1', '1 to 100'],
  ['a save file', samples.save.text.replaceAll('4x4de', '101x1'), '1 to 100'],
  ['a link', 'https://puzz.link/p?tents/99999999/4/0', '1 to 100'],
  ['pzprv3', 'pzprv3\ntents\n999999999\n4\n', '1 to 100'],
  ['LEGUP', samples.legup.text.replace(/<board[^>]*/, '<board size="999999999"'), '1 to 100'],
  ['a tall Tents grid', `${'RX 0\n'.repeat(101)}00`, '1 to 100'],
  ['a wide Tents grid', `${'RX'.repeat(51)} 0\n${'0'.repeat(102)}`, '1 to 100'],
  ['Fit JSON', json('fitJson', { rows: 1e9 }), '64'],
  [
    'Fit pieces in JSON',
    json('fitJson', { pieces: labels.map((id) => ({ id, shape: ['#'] })) }),
    '256',
  ],
  ['a tall Fit grid', 'AB\n'.repeat(5000), 'limit is 64'],
  ['a wide Fit grid', `${'A'.repeat(65)}\n${'B'.repeat(65)}`, 'limit is 64'],
  ['Fit pieces in a grid', `fit\n${manyPieces}`, '256'],
  ['a Stack field in JSON', json('stackJson', { field: Array(23).fill('X_________') }), '22'],
  ['a queue in JSON', json('stackJson', { queue: 'T'.repeat(65) }), '64'],
  ['a Stack field', 'X_________\n'.repeat(23), '22'],
  ['a queue', `X_________\nqueue: ${'T'.repeat(65)}`, '64'],
  ['a fumen', `v115@${'vh'.repeat(60_000)}`, 'limit of 100000'],
  ['nested JSON', '{"a":'.repeat(100_000), '32 levels'],
  ['nested XML', `<Legup>${'<a>'.repeat(50_000)}${'</a>'.repeat(50_000)}</Legup>`, '32 levels'],
  ['XML entities', entities + samples.legup.text.replace(/<\?.*\?>/, ''), 'DOCTYPE'],
  ['large XML', `<Legup>${`${'<a/>'.repeat(1000)}\n`.repeat(1100)}</Legup>`, '4 MB'],
  ['a long line', 'A'.repeat(1_000_001), '1,000,000 characters'],
  ['many lines', `${'\n'.repeat(2_000_000)}A`, '2,000,000 lines'],
])('%s past a limit is refused by its name', (_name, text, limit) => {
  expect(readLevels(registry, text)).toMatchObject([{ error: expect.stringContaining(limit) }]);
});

test.each([
  ['json', '{}\n'],
  ['tatham', '1x1:a\n'],
] as const)(
  'reading %s stops after 10,000 broken levels, and keeps the sound ones',
  (name, broken) => {
    const readings = readLevels(registry, samples[name].text + broken.repeat(20_000));
    expect(readings).toHaveLength(10_002);
    expect(readings[0]).toMatchObject({ level: tents });
    expect(readings.at(-1)).toEqual({
      line: 10_002,
      error: expect.stringContaining('stopped here'),
    });
  },
);

test('grids are looked for in the start of a text, however many other levels come first', () => {
  const grid = `\n${samples.tentsGrid.text}`;
  const prose = (lines: number) => `${'Some words, and more of them. '.repeat(10)}\n`.repeat(lines);
  expect(readLevels(registry, prose(600) + grid)).toMatchObject([{ level: { grid: tents.grid } }]);
  expect(readLevels(registry, prose(700) + grid)).toMatchObject([
    { error: expect.stringContaining('first 200,000 characters') },
  ]);
  const ids = `${samples.tatham.text.trim()} ${prose(1)}`.repeat(700);
  expect(readLevels(registry, ids + grid).filter((reading) => 'level' in reading)).toHaveLength(
    701,
  );
});
