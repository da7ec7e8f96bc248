import { expect, test } from 'vitest';
import { compareOutput, mismatchOf } from './plan-results.ts';
import { contradictions, readPlan } from './plan.ts';

const block = (name: string, ...lines: string[]) =>
  [`#+name: ${name}`, '#+begin_src', ...lines, '#+end_src', ''].join('\r\n');

test('prompts and comments go, and blank lines within the output stay', () => {
  const lines = [
    '# note',
    '> >P # move',
    '0 # score',
    '',
    '1',
    '>q',
    '= Title',
    ': One',
    ':',
    ': Two',
  ];
  expect(readPlan(`Prose\n#+begin_src\n> c\n#+end_src\n${block('a', ...lines)}`)).toEqual([
    {
      name: 'a',
      title: 'Title',
      description: 'One\n\nTwo',
      input: ['>P', 'q'],
      expected: ['0', '', '1'],
    },
  ]);
});

test.each([
  ['Only prose', 'There is no test'],
  [block('a') + block('a'), 'Two tests are named "a"'],
  [`#+name: a\n#+begin_src\n> q\n${block('b')}`, '"a" has no #+end_src'],
  ['#+name: a\n#+begin_src', '"a" has no #+end_src'],
])('a broken plan is refused: %j', (text, cause) => {
  expect(() => readPlan(text)).toThrow(cause);
});

test('only the same input with other output is a contradiction', () => {
  const tests = readPlan(
    block('a', '> q') + block('b', '> q') + block('c', '> q', 'Bye') + block('d', '> ?sq', '0'),
  );
  expect([...contradictions(tests)]).toEqual([[tests[2], tests[0]]]);
});

test('differences are found by cell, and by line', () => {
  const [row] = compareOutput(['. r .'], ['. R . .']);
  expect(row.actual.parts.map(({ differs }) => differs)).toEqual([false, true, false, true]);
  expect(mismatchOf(['1', '2'], ['1'])).toBe('The output ends after 1 of 2 lines.');
  expect(mismatchOf(['1', '2'], ['1', '3'])).toBe('The output first differs on line 2.');
  expect(mismatchOf(['1'], ['1'])).toBeUndefined();
});
