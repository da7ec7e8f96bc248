import fc from 'fast-check';
import { expect, test } from 'vitest';
import { registry } from '../../kinds/index.ts';
import { readLevelBytes, readLevels } from './read.ts';
import { writeLevels } from './write.ts';

const level = {
  kind: 'tents',
  title: '森 "}{" \\',
  grid: ['RX'],
  rowClues: [1],
  colClues: [0, null],
  studio: { notes: [{ by: 'QA' }] },
};
const line = JSON.stringify(level);
const pretty = JSON.stringify(level, null, 2);
const height = pretty.split('\n').length;
const at = (...lines: number[]) => lines.map((line) => ({ line, level, notes: [] }));
const fault = (line: number, part: string) => ({ line, error: expect.stringContaining(part) });

test.each([
  ['one object', line, [1]],
  ['JSON Lines', `\n${line}\n\n${line}  \n`, [2, 4]],
  ['an array', `[${line},${line}]`, [1, 1]],
  ['an indented array', JSON.stringify([level, level], null, 2), [2, 2 + height]],
  ['indented objects', `${pretty}\n${pretty}`, [1, 1 + height]],
  ['a fenced text with comments', ['```json', '// Woods', line, '# end', '```'].join('\n'), [3]],
  ['joined Windows files', `\uFEFF${line}\r\n\uFEFF${line}\r\n`, [1, 2]],
])('%s gives each level with its line and its unknown fields', (_name, text, lines) => {
  expect(readLevels(registry, text)).toEqual(at(...lines));
});

test.each([
  ['UTF-8', Buffer.from(`\uFEFF${line}`)],
  ['UTF-16 LE', Buffer.from(`\uFEFF${line}`, 'utf16le')],
  ['UTF-16 BE', Buffer.from(`\uFEFF${line}`, 'utf16le').swap16()],
])('%s is decoded', (_name, bytes) => {
  expect(readLevelBytes(registry, bytes)).toEqual(at(1));
});

test('another encoding is refused, not misread', () => {
  expect(readLevelBytes(registry, Buffer.from('{\n"title":"é"}', 'latin1'))).toEqual([
    fault(1, 'UTF-8'),
  ]);
  expect(readLevelBytes(registry, Buffer.from(line, 'utf16le'))).toMatchObject([
    fault(1, 'no byte order mark'),
  ]);
});

test('a line cut off at any point hides no other', () => {
  for (let length = 1; length < line.length; length++) {
    const readings = readLevels(registry, [line, line.slice(0, length), line].join('\n'));
    expect(readings).toEqual([...at(1), fault(2, 'Not valid JSON'), ...at(3)]);
  }
});

test.each([
  [pretty.replace('"tents",', '"tents"'), [fault(3, 'a comma is missing')]],
  [`[\n${line},\n7,\n${line}\n]`, [...at(2), fault(3, 'JSON object'), ...at(4)]],
  [`[\n${line},\n`, [...at(2), fault(2, 'never closed')]],
  ['{"kind":"chess"}', [fault(1, '"chess"')]],
  ['[]', [fault(1, 'no levels')]],
  [' \n', [fault(1, 'empty')]],
  ['Dear diary', [fault(1, 'reads JSON')]],
])('fault %# names its line and cause', (text, readings) => {
  expect(readLevels(registry, text)).toMatchObject(readings);
});

test('the limits are named', () => {
  const nested = (depth: number) =>
    `${line.slice(0, -1)},"deep":${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}}`;
  expect(readLevels(registry, nested(32))[0]).toHaveProperty('level');
  expect(readLevels(registry, nested(33))).toEqual([fault(1, '32 levels')]);
  expect(readLevelBytes(registry, new Uint8Array(64 * 1024 * 1024 + 1))).toEqual([
    fault(1, '64 MB'),
  ]);
});

test('damaged text always gives readings, and never throws', () => {
  const text = `[${pretty},\n${line}]`;
  const damage = fc.tuple(fc.nat(text.length), fc.nat(20), fc.string());
  fc.assert(
    fc.property(damage, ([start, length, insert]) => {
      return (
        readLevels(registry, text.slice(0, start) + insert + text.slice(start + length)).length > 0
      );
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('what is written reads back, and what cannot be is named', () => {
  expect(readLevels(registry, writeLevels(registry, [level, level], 'json').text)).toEqual(
    at(1, 2),
  );
  expect(() => writeLevels(registry, [level], 'tatham')).toThrow(/^Level 1 /);
  expect(() => writeLevels(registry, [level], 'yaml')).toThrow('writes json');
});
