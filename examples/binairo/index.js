import { count, custom, gridKind } from 'levelproof/kit';

const disc = 'M.2 .5a.3 .3 0 1 0 .6 0a.3 .3 0 1 0-.6 0';

const values = [
  { letter: '0', name: 'sun', art: [{ d: disc, fill: '#ffc933', stroke: '#9a6400' }] },
  {
    letter: '1',
    name: 'moon',
    art: [
      { d: 'M.62 .2a.32 .32 0 1 0 .2 .46A.3 .3 0 0 1 .62 .2z', fill: '#5b8def', stroke: '#1f3f8f' },
    ],
  },
];

/** Every row and column, with what a sentence calls it. */
const linesOf = ({ rows, columns }) => [
  ...rows.map((cells, index) => ({ cells, axis: 'row', name: `row ${index + 1}` })),
  ...columns.map((cells, index) => ({ cells, axis: 'column', name: `column ${index + 1}` })),
];

const noThree = {
  name: 'No Three',
  sentence: 'No three in a row are the same.',
  shown: ['000?', '????', '????', '????'],
  constraints: (board) =>
    linesOf(board).flatMap(({ cells }) =>
      cells.slice(2).map((_, at) => count(cells.slice(at, at + 3), '1', { least: 1, most: 2 })),
    ),
};

const balance = {
  name: 'Balance',
  sentence: 'Each line has as many suns as moons.',
  constraints: (board) =>
    linesOf(board).map(({ cells, name }) =>
      count(cells, '1', cells.length / 2, {
        text: () => `Half of ${name} is suns, and half is moons.`,
      }),
    ),
};

/** It is at fault only once both lines are full, since an open cell could still tell them apart. */
function differ(one, other) {
  const cells = [...one.cells, ...other.cells];
  const isSameAt = (valueAt, at) =>
    valueAt(one.cells[at]) && valueAt(one.cells[at]) === valueAt(other.cells[at]);
  return custom(
    cells,
    (valueAt) => (one.cells.every((_, at) => isSameAt(valueAt, at)) ? cells : []),
    { text: () => `No line repeats, so ${one.name} and ${other.name} differ.` },
  );
}

const noTwins = {
  name: 'No Twins',
  sentence: 'No two rows, and no two columns, are the same.',
  shown: ['0101', '????', '????', '0101'],
  constraints: (board) =>
    linesOf(board).flatMap((one, index, lines) =>
      lines
        .slice(index + 1)
        .filter(({ axis }) => axis === one.axis)
        .map((other) => differ(one, other)),
    ),
};

export default gridKind({
  name: 'binairo',
  label: 'Binairo',
  goal: 'Fill every cell with a sun or a moon.',
  values,
  tiles: values.map(({ letter, name }) => ({ letter, name, gives: letter })),
  size: { min: 4, max: 14, usual: 6, step: 2 },
  isTurnable: true,
  rules: [noThree, balance, noTwins],
  example: { grid: ['0...', '..1.', '1.1.', '.1..'] },
});
