/** Star Battle, or Queens with one star: each row, column and region holds the same number of stars. */
import {
  count,
  counted,
  describeCell,
  gridKind,
  type Art,
  type Board,
  type Cell,
  type Constraint,
  type Rule,
} from '../../kit/index.ts';
import { link } from './link.ts';

const star = '*';

const starArt: Art = [
  {
    d: 'M.5 .13l.115 .245 .265 .035-.195 .185 .05 .265L.5 .73l-.235 .13 .05-.265L.12 .41l.265-.035z',
    fill: '#ffc526',
    stroke: '#7a4d00',
    width: 0.045,
  },
  {
    d: 'M.5 .2v.33l.3-.1-.205-.03zM.5 .53l.19 .27-.035-.215zM.5 .53l-.19 .27L.5 .695z',
    fill: '#e69500',
    opacity: 0.6,
  },
];

function starsInEach(
  name: string,
  groupsOf: (board: Board) => Cell[][],
  nameOf: (cells: Cell[], index: number) => string,
): Rule {
  return {
    name,
    sentence: `Each ${name.toLowerCase()} holds just that many stars.`,
    constraints: (board) =>
      groupsOf(board).map((cells, index) =>
        count(cells, star, board.numbers.stars, {
          text: () => `${nameOf(cells, index)} holds ${counted(board.numbers.stars, 'star')}.`,
        }),
      ),
  };
}

/** Any two cells that touch lie in one block of two by two. */
function blocksOf({ cells, width, height }: Board): Constraint[] {
  return cells
    .filter(([row, column]) => row < Math.max(1, height - 1) && column < Math.max(1, width - 1))
    .map(([row, column]) =>
      count(
        [
          [row, column],
          [row, column + 1],
          [row + 1, column],
          [row + 1, column + 1],
        ],
        star,
        { most: 1 },
      ),
    );
}

export const starbattle = gridKind({
  name: 'starbattle',
  label: 'Star Battle',
  goal: 'Put {stars} in every row, column and region.',
  values: [
    {
      letter: '.',
      name: 'cross',
      one: 'empty',
      many: 'empty',
      art: [{ d: 'M.39 .39l.22 .22m0-.22l-.22 .22', stroke: 'currentColor', opacity: 0.5 }],
    },
    { letter: star, name: 'star', art: starArt },
  ],
  firstIsBlank: true,
  regions: { countFor: (_width, height) => height },
  numbers: { stars: { min: 1, max: 9, usual: (side) => (side < 10 ? 1 : 2) } },
  size: { min: 5, max: 12, usual: 8, isSquare: true },
  isTurnable: true,
  rules: [
    {
      name: 'No Touching',
      sentence: 'Stars never touch, not even at a corner.',
      isPlain: true,
      shown: ['????', '?*??', '??*?', '????'],
      constraints: blocksOf,
    },
    {
      ...starsInEach(
        'Row',
        ({ rows }) => rows,
        (_, index) => `Row ${index + 1}`,
      ),
      shown: ['????', '????', '*??*', '????'],
    },
    {
      ...starsInEach(
        'Column',
        ({ columns }) => columns,
        (_, index) => `Column ${index + 1}`,
      ),
      shown: ['?*??', '????', '????', '?*??'],
    },
    starsInEach(
      'Region',
      ({ regions }) => regions,
      ([first]) => `The region at ${describeCell(first)}`,
    ),
  ],
  example: { stars: 1, regions: ['AABB', 'CABB', 'CCDB', 'CDDD'] },
  link,
});
