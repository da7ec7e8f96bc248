/** The report of `protocol-test`. Brackets mark what differs, so colour is never needed. */
import { styleText } from 'node:util';
import { plain } from '../../cli/terminal.ts';
import { compareOutput } from '../plan-results.ts';
import type { ComparedLine, TestResult } from '../plan-results.ts';
import type { PlanTest } from '../plan.ts';

type Style = Extract<Parameters<typeof styleText>[0], string>;
type Paint = (style: Style, text: string) => string;

const verdicts = {
  passed: ['green', 'pass'],
  failed: ['red', 'FAIL'],
  skipped: ['yellow', 'skip'],
} as const;

// Terminals name no orange, so the dark yellow stands for it.
const cellStyles: Record<string, Style | undefined> = {
  r: 'red',
  g: 'green',
  b: 'blueBright',
  o: 'yellow',
  c: 'cyan',
  m: 'magenta',
  y: 'yellowBright',
};

export function describeTest(test: PlanTest, result: TestResult, inColour: boolean): string {
  const paint: Paint = (style, text) =>
    inColour ? styleText(style, text, { validateStream: false }) : text;
  const [style, word] = verdicts[result.is];
  const details = result.is === 'passed' ? [] : [plain(result.reason)];
  if (result.is === 'failed') {
    const paragraphs = [
      plain(test.description),
      sideBySide(test.expected, result.actual, paint),
      result.errors && `Standard error:\n${plain(result.errors.replaceAll('\r', ''))}`,
    ];
    details.push(...paragraphs.filter(Boolean).flatMap((text) => ['', ...text.split('\n')]), '');
  }
  const heading = `${paint(style, word)}  ${plain(`${test.name}  ${test.title}`)}`;
  return [heading, ...details.map((line) => `      ${line}`.trimEnd())].join('\n');
}

function sideBySide(expected: string[], actual: string[], paint: Paint): string {
  const rows = compareOutput(expected, actual);
  if (rows.length === 0) return '';
  const widthOf = (line: ComparedLine): number => draw(line, (_style, text) => text).length;
  const width = rows.reduce((most, row) => Math.max(most, widthOf(row.expected)), 12);
  const lines = rows.map((row, at) => {
    const left = draw(row.expected, paint) + ' '.repeat(width - widthOf(row.expected));
    const number = String(at + 1).padStart(4);
    return `${number} ${left} ${row.differs ? '≠' : '|'} ${draw(row.actual, paint)}`;
  });
  return [`      ${'Expected'.padEnd(width)}   Actual`, ...lines].join('\n');
}

function draw({ parts, isGrid }: ComparedLine, paint: Paint): string {
  if (parts.length === 0) return ' (no line)';
  return parts
    .map(({ text, differs }) => {
      const style = isGrid ? cellStyles[text.toLowerCase()] : undefined;
      const shown = style ? paint(style, text) : plain(text);
      return differs ? paint('inverse', `[${shown}]`) : ` ${shown} `;
    })
    .join('');
}
