import { describe, expect, test } from 'vitest';
import { registry } from '../../kinds/index.ts';
import { runsFileOf } from '../playtest/run.ts';
import { isUnrecognised, readLevelBytes, readLevels } from './read.ts';
import { encodings, samples, tents } from './test-support/samples.ts';

type Name = keyof typeof samples;
const names = Object.keys(samples) as Name[];
const outcomes = (text: string) =>
  readLevels(registry, text).map((reading) => ('level' in reading ? reading.level : reading.error));

const parted = (separator: string) => (text: string, name: Name) => {
  if (name.endsWith('Grid')) {
    return text.replace(/^[^:\n]+$/gm, (row) => row.match(/\S/g)!.join(separator));
  }
  if (name === 'pzprv3') return text.replaceAll(' ', separator);
  return name === 'tatham' ? text.replaceAll(',', separator) : text.replaceAll(',', ',\t');
};
const edits: Record<string, (text: string, name: Name) => string> = {
  'blank lines between': (text) => text.replaceAll('\n', '\n\n'),
  indentation: (text) => text.replace(/^/gm, '  '),
  tabs: parted('\t'),
  commas: parted(','),
  'a title': (text) => `Quiet woods\n${text}`,
  'a # title': (text) => `# Quiet woods\n\n${text}`,
  'lower case': (text) => text.toLowerCase(),
  'upper case': (text) => text.toUpperCase(),
};

/** Every other pair of a format and an edit gives the clean file's level. */
const refusals: Record<string, string> = {
  'json, lower case': 'grid',
  'json, upper case': '"kind"',
  'fitJson, upper case': '"kind"',
  'stackJson, lower case': 'field',
  'stackJson, upper case': 'Not valid JSON',
  'save, tabs': 'DESC should have 19 characters',
  'save, commas': 'DESC should have 19 characters',
  'fitGrid, blank lines between': 'blank line',
  'fumen, lower case': 'damaged',
  'fumen, upper case': 'damaged',
};

describe.each(names)('%s', (name) => {
  const { text, level } = samples[name];

  test.each(Object.entries(encodings))('with %s', (_, encode) => {
    expect(readLevelBytes(registry, encode(text))).toMatchObject([{ level }]);
  });

  test.each(Object.keys(edits))('with %s', (edit) => {
    const found = outcomes(edits[edit](text, name));
    const cause = refusals[`${name}, ${edit}`];
    if (cause) return expect(found).toEqual([expect.stringContaining(cause)]);
    // A Fit label is the piece's id, which keeps the case that it was given.
    const isRenamed = level.kind === 'fit' && edit === 'lower case';
    const same = isRenamed ? JSON.parse(JSON.stringify(level).toLowerCase()) : level;
    const holdsTitle = edit.includes('title') && !/json|tatham|puzzlink|fumen/i.test(name);
    expect(found).toEqual([holdsTitle ? { ...same, title: 'Quiet woods' } : same]);
  });

  test.each(names)('above %s in one file', (other) => {
    expect(outcomes(`${text}\n${samples[other].text}`)).toEqual([level, samples[other].level]);
  });
});

test.each(['tatham', 'puzzlink', 'fumen'] as const)('%s is found in a sentence', (name) => {
  const { text, level } = samples[name];
  for (const sentence of ['Try @.', 'Is it (@)? Yes.', 'See [this](@), then', '"@", I said']) {
    expect(outcomes(sentence.replace('@', text.trim()))).toEqual([level]);
  }
});

test('an ID in a title is no level, and a note says so', () => {
  const id = samples.tatham.text.trim();
  expect(readLevels(registry, `# From ${id}\n${samples.tentsGrid.text}\n${id}`)).toMatchObject([
    { level: { ...tents, title: `From ${id}` } },
    { level: tents, notes: [expect.stringContaining('line 1')] },
  ]);
});

test('text after a LEGUP document is noted', () => {
  expect(readLevels(registry, `${samples.legup.text}_jd,0,1`)).toMatchObject([
    { notes: [expect.stringContaining('_jd,0,1')] },
  ]);
});

test('a runs file is sent to Import runs', () => {
  expect(outcomes(runsFileOf([]))).toEqual([expect.stringContaining('Import runs')]);
});

test.each([
  'Levels\n======\n\nThese are the levels.\nThese are not final.\n',
  '# Notes\n\n- level one is easy\n- level two is hard\n- level six is long\n',
  'Copyright 2020 Studio\nCopyright 2021 Studio\n',
  'TODO\n\nlevel1.txt\nlevel2.txt\nlevel3.txt\n',
  'npm install\nnpm test\n',
])('prose %# holds no level', (text) => {
  expect(readLevels(registry, text).map(isUnrecognised)).toEqual([true]);
});

test.each([
  'X,R,X,X,#DIV/0!',
  'X,R,X,X,about 1',
  'X,R,#VALUE!,X,1',
  '#VALUE!,R,X,X,1',
  'XRXX unknown',
])('the spoiled first row %j of a Tents grid is no title', (row) => {
  expect(readLevels(registry, `${row}\nX,X,X,X,0\nX,X,R,X,1\n0,1,1,0`)).toMatchObject([
    { line: 1, error: expect.any(String) },
  ]);
});

test('Tents clues may be written as 1.0', () => {
  expect(readLevels(registry, 'R,X,1.0\nX,X,0.0\n0.0,1.0,')).toMatchObject([
    { level: { grid: ['RX', 'XX'], rowClues: [1, 0], colClues: [0, 1] } },
  ]);
});

test.each([
  'X,R,X,X,1\nX,X,X,X,0\nX,X,R,X,1\n0,1,1,0',
  'A,A,B,B\nA,C,C,B\nD,D,C,B\nD,E,E,E',
  'X,X,X,X,_,_,_,X,X,X\nX,X,X,X,_,_,X,X,X,X\nX,X,X,X,X,_,X,X,X,X',
])('a spoiled cell of %j is never passed over in silence', (grid) => {
  for (const { index } of grid.matchAll(/\w/g)) {
    for (const spoiled of ['#N/A', 'about 2']) {
      const text = grid.slice(0, index) + spoiled + grid.slice(index + 1);
      const told = readLevels(registry, text).flatMap((each) =>
        'error' in each ? 'error' : each.notes,
      );
      expect(told.join(), text).toMatch(/error|Passed over|read as the title/);
    }
  }
});
