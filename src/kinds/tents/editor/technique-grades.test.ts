import { expect, it } from 'vitest';
import { techniques } from '../techniques.ts';
import { gradesOf } from './technique-grades.ts';

const step = ({ id, name }, column) => ({
  rule: id,
  name,
  move: { marks: [{ cell: [0, column], to: 'G' }] },
});

it('grades a cell by the hardest technique that had to come before it', () => {
  const { emptyField, treeCorner, surroundTent, shortTrial } = techniques;
  const { cells } = gradesOf([emptyField, treeCorner, surroundTent, shortTrial].map(step));
  expect(cells.map((graded) => graded.map(([, column]) => column))).toEqual([
    [0],
    [],
    [1, 2],
    [],
    [3],
  ]);
});
