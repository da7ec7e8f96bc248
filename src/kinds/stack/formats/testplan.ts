import { InputError } from '../../../kit/errors.ts';
import type { LevelFormat, Writing } from '../../../kit/formats/format.ts';
import { analyse } from '../analyse.ts';
import { printedRow } from '../interpreter/colours.ts';
import { Session } from '../interpreter/session.ts';
import { matrixOf, type StackLevel } from '../level.ts';
import { ruleLines } from './settings.ts';

/** A protocol test that sets a level's field, plays its solution and expects the result. */
export const testplan: LevelFormat<StackLevel> = {
  name: 'testplan',
  label: 'protocol test plan',
  extension: 'org',
  recognises: () => false,
  read: () => [],
  write,
};

function write(level: StackLevel, index = 0): Writing {
  const { solution, summary } = analyse(level);
  if (solution === null) throw new InputError(`A test needs a solution to play. ${summary}`);
  const input = [
    'g',
    ...matrixOf(level.field).map(printedRow),
    ...solution.replace(/\s/g, '').split(/(?=[IOTSZJL])/),
    `p ?n ?s${{ spin: ' ?t', combo: ' ?c' }[level.goal.type as string] ?? ''}`,
  ];
  const session = new Session();
  const expected = input.flatMap((line) => session.feed(line).output);
  const name = `level.${index + 1}`;
  const title = asText(level.title ?? '') || asText(level.id ?? '') || name;
  const lines = [
    `#+name: ${name}`,
    '#+begin_src',
    ...input.map((line) => `> ${line}`),
    ...expected,
    '> q',
    `= ${title}`,
    `: Plays a solution, then asks for the matrix, the lines and the score.`,
    `: ${[`queue: ${level.queue}`, ...(level.held ? [`held: ${level.held}`] : []), ...ruleLines(level)].join('; ')}`,
    '#+end_src',
  ];
  return { text: lines.join('\n'), notes: [] };
}

/** A plan has no escapes: a line break would start a command, and `#` a comment. */
function asText(title: string): string {
  return title
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replaceAll('#', '＃')
    .trim();
}
