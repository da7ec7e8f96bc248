import { expect, test } from 'vitest';
import { unattended } from '../../../kit/control.ts';
import { turnsNeeded, whyNoTiling } from './causes.ts';
import { rectangle } from './test-support/problems.ts';

const problemOf = (outline: string, shapes: string[], turns = 1) => ({
  outline: outline.split('/'),
  shapes: shapes.map((shape) => shape.split('/')),
  turns,
});
const tetrominoes = ['####', '##/##', '###/.#.', '.##/##.', '###/#..'];

test.each([
  [{ code: 'empty-board' }, problemOf('..', ['#'])],
  [{ code: 'no-pieces' }, problemOf('##', [])],
  [
    { code: 'area', message: 'The board has 3 cells and the pieces have 2: 1 too few.' },
    problemOf('###', ['##']),
  ],
  [{ code: 'fits-nowhere', shapes: [1] }, problemOf('##/##', ['#', '###'], 8)],
  [{ code: 'uncoverable', cells: [[1, 1]] }, problemOf('###/.#.', ['##', '##'])],
  [{ code: 'parity', shapes: [2] }, problemOf(rectangle(4, 5).join('/'), tetrominoes, 8)],
  [
    { code: 'parity', shapes: [] },
    problemOf('.###/####/####/###.', Array<string>(7).fill('##'), 4),
  ],
])('%j is named', (cause, problem) => {
  expect(whyNoTiling(problem)).toMatchObject([cause]);
});

test('a sealed region is marked, unless a piece in two parts could reach into it', () => {
  const causes = whyNoTiling(problemOf('###.#####', ['##', '##', '####']));
  expect(
    causes.filter(({ code }) => code === 'sealed-region').map(({ cells }) => cells.length),
  ).toEqual([3, 5]);
  expect(whyNoTiling(problemOf('###.#####', ['##', '#.#', '####']))).toEqual([]);
});

test.each([
  [4, problemOf('#/#', ['##'])],
  [8, problemOf('.##/##.', ['##./.##'])],
  [8, problemOf('.##/##.', ['##./.##'], 4)],
  [null, problemOf('##/##', ['####'])],
])('the turns needed are %s', (turns, problem) => {
  expect(turnsNeeded(problem, { budget: 1000, control: unattended })).toBe(turns);
});
