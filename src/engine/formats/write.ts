import { InputError } from '../errors.ts';
import type { Level } from '../level.ts';
import { kindNamed } from '../registry.ts';
import { listed } from '../words.ts';
import { attempt } from './attempt.ts';
import type { Writing } from './format.ts';
import { jsonFormat } from './json.ts';
import { allFormats } from './read.ts';

const writableNames = [...new Set(allFormats.filter(({ write }) => write).map(({ name }) => name))];

export function refuseUnlessWritable(formatName: string): void {
  if (writableNames.includes(formatName)) return;
  const known = listed(writableNames);
  throw new InputError(`There is no format "${formatName}". Levelproof writes ${known}.`);
}

/** Throws an `InputError` that names the first level which the format cannot hold. `first` levels precede these. */
export function writeLevels(levels: readonly Level[], formatName: string, first = 0): Writing {
  refuseUnlessWritable(formatName);
  const writings = levels.map((level, index) => {
    const writing = attempt(() => writeLevel(level, formatName, first + index));
    if (!(writing instanceof InputError)) return writing;
    const title = level.title ? ` (${JSON.stringify(level.title)})` : '';
    throw new InputError(`Level ${first + index + 1}${title}: ${writing.message}`);
  });
  const texts = writings.map(({ text }) => `${text.replace(/\n+$/, '')}\n`);
  const oneLineEach = texts.every((text) => text.indexOf('\n') === text.length - 1);
  return {
    text: texts.join(oneLineEach ? '' : '\n'),
    notes: [...new Set(writings.flatMap(({ notes }) => notes))],
  };
}

function writeLevel(level: Level, formatName: string, index: number): Writing {
  const kind = kindNamed(level.kind);
  const format = [jsonFormat, ...kind.formats].find(({ name }) => name === formatName);
  if (format?.write) return format.write(level, index);
  throw new InputError(`A ${kind.label} level cannot be written as ${formatName}.`);
}
