/** Nonogram, or Picross: each line's clue lists its runs of filled cells. */
import { capitalised, gridKind, runs, type Line, type Rule } from '../../kit/index.ts';
import { link } from './link.ts';

const filled = '*';

function sentenceOf({ name, clue }: Line, lengths: readonly number[]): string {
  if (lengths.length === 0) return `${capitalised(name)} is empty.`;
  return `${capitalised(name)} has ${clue.length === 1 ? 'one run, of' : 'the runs'} ${lengths.join(' ')}.`;
}

function runsIn(axis: string, sentence: string, shown?: string[]): Rule {
  return {
    name: capitalised(axis),
    sentence,
    shown,
    constraints: ({ lines }) =>
      lines
        .filter(({ name }) => name.startsWith(axis))
        .map((line) => {
          const lengths = line.clue.filter(Boolean);
          return runs(line.cells, filled, lengths, { text: () => sentenceOf(line, lengths) });
        }),
  };
}

export const nonogram = gridKind({
  name: 'nonogram',
  label: 'Nonogram',
  goal: 'Fill cells to match the clues, and a picture appears.',
  values: [
    {
      letter: '.',
      name: 'cross',
      one: 'empty',
      many: 'empty',
      art: [{ d: 'M.34 .34l.32 .32m0-.32l-.32 .32', stroke: 'currentColor', opacity: 0.45 }],
    },
    {
      letter: filled,
      name: 'fill',
      one: 'filled',
      many: 'filled',
      art: [
        { d: 'M0 0h1v1h-1z', fill: '#16295a' },
        { d: 'M.12 .8V.12H.8', stroke: '#fff', width: 0.07, opacity: 0.16 },
      ],
    },
  ],
  firstIsBlank: true,
  lines: {
    clueOf: (values) =>
      values
        .join('')
        .split('.')
        .filter(Boolean)
        .map(({ length }) => length),
  },
  size: { min: 4, max: 30, usual: 10 },
  isTurnable: true,
  rules: [
    runsIn(
      'row',
      'A clue lists the runs of filled cells in its row, in order, with a gap between runs.',
      ['**.**', '?????', '?????', '?????'],
    ),
    runsIn('column', 'The clues above do the same for the columns.'),
  ],
  example: { rowClues: [[2, 2], [5], [3], [1]], colClues: [[2], [3], [3], [3], [2]] },
  link,
});
