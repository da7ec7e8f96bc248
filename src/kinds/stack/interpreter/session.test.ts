import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readPlan } from '../../../protocol/plan.ts';
import { Session } from './session.ts';

function run(lines: string[]) {
  const session = new Session();
  const replies = lines.map((line) => session.feed(line));
  return {
    session,
    output: replies.flatMap(({ output }) => output),
    errors: replies.flatMap(({ errors }) => errors),
  };
}

const rows = Array<string>(22).fill('x . . . . . . . . o');
const plan = new URL('../../../../resources/protocol-plan.org', import.meta.url);

test.each(readPlan(readFileSync(plan, 'utf8')))('our plan: $name', ({ input, expected }) => {
  expect(run(input)).toMatchObject({ output: expected, errors: [], session: { hasQuit: true } });
});

test.each([
  ['TV w', 'column 4: Expected a command, but found "w".'],
  ['TV?', 'column 4: Expected s, n, t, c or a column and a row after "?", but the line ends.'],
  ['! 10 00 r', 'column 3: Expected a column from 0 to 9, but found 10.'],
  ['? 0 22', 'column 5: Expected a row from 0 to 21, but found 22.'],
  ['! 1 2 z', 'column 7: Expected a cell'],
  ['! 1', 'column 4: Expected a row'],
  ['!s 99999999999999999', 'column 4: Expected a score'],
])('%s is named as a fault and changes nothing', (line, message) => {
  const { session, output, errors } = run(['', line]);
  expect(errors).toEqual([expect.stringContaining(`line 2, ${message}`)]);
  expect(output).toEqual([]);
  expect(session.view()).toEqual(new Session().view());
});

test('commands after g wait for its rows', () => {
  const { session, output } = run(['g ? 9 0', ...rows]);
  expect(output).toEqual(['o']);
  expect(session.view().matrix[21]).toBe('X________L');
});

test('a bad row spoils the whole g, and no later row is run as commands', () => {
  const { output, errors } = run(['! 0 0 r', 'g', 'c c', ...rows.slice(1), '? 0 0']);
  expect(errors).toEqual([expect.stringContaining('line 3, column 4')]);
  expect(output).toEqual(['r']);
});

test('a g that is cut short is reported, and q still quits', () => {
  const message = 'line 3, column 1: The "g" on line 1 got 1 of its 22 rows.';
  expect(run(['g', rows[0]]).session.end()).toEqual([message]);
  const { session, errors } = run(['g', rows[0], 'q']);
  expect([errors, session.hasQuit]).toEqual([[message], true]);
});

test('nothing runs after q', () => {
  expect(run(['?s q ?s', '?s']).output).toEqual(['0']);
});

test('game over outlasts a pause', () => {
  expect(run(['! 4 1 x T ! !']).session.view().screen).toBe('over');
});
