import { registry } from '../../../kinds/index.ts';
import type { Level } from '../../../kit/level.ts';
import { runsFileOf } from '../../playtest/run.ts';
import { writeLevels } from '../write.ts';

export const tents = {
  kind: 'tents',
  grid: ['RXXX', 'XXXX', 'XXXR', 'XXXX'],
  rowClues: [1, 0, 1, 0],
  colClues: [0, 1, 1, 0],
};
const fit = {
  kind: 'fit',
  rows: 2,
  cols: 3,
  pieces: [
    { id: 'A', shape: ['##', '#.'], home: [0, 0] },
    { id: 'B', shape: ['.#', '##'], home: [0, 1] },
  ],
};
const stack = {
  kind: 'stack',
  field: ['XX_____XXX', 'XXX____XXX'],
  queue: 'TI',
  hold: true,
  goal: { type: 'clear' },
};

const save = `SAVEFILE:41:Simon Tatham's Portable Puzzle Collection
VERSION :1:1
GAME    :5:Tents
PARAMS  :5:4x4de
CPARAMS :5:4x4de
DESC    :19:_jd,0,1,1,0,1,0,1,0
NSTATES :1:2
STATEPOS:1:2
MOVE    :4:T1,0
`;

const written = (level: Level, format: string) => ({
  level,
  text: writeLevels(registry, [level], format).text,
});

/** A clean file of each format, with the level that it holds. */
export const samples = {
  json: written(tents, 'json'),
  fitJson: written(fit, 'json'),
  stackJson: written(stack, 'json'),
  tatham: written(tents, 'tatham'),
  save: { level: tents, text: save },
  puzzlink: written(tents, 'puzzlink'),
  pzprv3: written(tents, 'pzprv3'),
  legup: written(tents, 'legup'),
  tentsGrid: written(tents, 'ascii'),
  fitGrid: written(fit, 'ascii'),
  stackGrid: written(stack, 'ascii'),
  fumen: written(stack, 'fumen'),
};

export const plan = '#+name: score\n#+begin_src\n= Zéro\n> ?s\n0\n> q\n#+end_src\n';

export const runsFile = runsFileOf([
  {
    id: 'run',
    version: 1,
    tester: 'Équipe',
    startedAt: '2020-01-01T00:00:00.000Z',
    level: { ...tents, id: 'woods' },
    elapsed: 9,
    events: [
      { type: 'hint', at: 2, step: 1, cells: [[0, 1]] },
      { type: 'back', at: 5, to: 0 },
    ],
    outcome: 'unfinished',
    notes: [{ id: 'note', at: 3, text: 'Hard' }],
  },
]);

const utf16 = (text: string) => Buffer.from(text, 'utf16le');

/** Ways to save a text that change nothing in it. */
export const encodings: Record<string, (text: string) => Buffer> = {
  'a BOM': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16 LE': (text) => utf16(`\uFEFF${text}`),
  'UTF-16 BE': (text) => utf16(`\uFEFF${text}`).swap16(),
  CRLF: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  CR: (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'blank lines around': (text) => Buffer.from(`\n \n${text}\n\t\n`),
  'trailing spaces': (text) => Buffer.from(text.replaceAll('\n', ' \t \n')),
};
