import { strip } from './fixtures.ts';

/** One small level of each kind. The Fit level has no seats, so an export adds them. */
export const mixedLevels = [
  {
    kind: 'stack',
    id: 's',
    field: ['XXXXXX____'],
    queue: 'I',
    hold: false,
    goal: { type: 'clear' },
  },
  strip(2, { id: 't', title: 'Glade', mood: { sky: 'grey' } }),
  {
    kind: 'fit',
    id: 'f',
    rows: 2,
    cols: 2,
    pieces: [
      { id: 'a', shape: ['##', '#.'], home: [0, 0] },
      { id: 'b', shape: ['#'], home: [1, 1] },
    ],
  },
];
