import { attempt, InputError } from '../../kit/errors.ts';
import type { Writing } from '../../kit/formats/format.ts';
import type { Level } from '../../kit/level.ts';
import { listed } from '../../kit/words.ts';
import type { Registry } from '../registry.ts';
import { jsonFormatOf } from './json.ts';
import { allFormatsOf } from './read.ts';

export function refuseUnlessWritable(registry: Registry, formatName: string): void {
  const writable = allFormatsOf(registry).filter(({ write }) => write);
  const writableNames = [...new Set(writable.map(({ name }) => name))];
  if (writableNames.includes(formatName)) return;
  const known = listed(writableNames);
  throw new InputError(`There is no format "${formatName}". Levelproof writes ${known}.`);
}

/** Throws an `InputError` that names the first level which the format cannot hold. `first` levels precede these. */
export function writeLevels(
  registry: Registry,
  levels: readonly Level[],
  formatName: string,
  first = 0,
): Writing {
  refuseUnlessWritable(registry, formatName);
  const writings = levels.map((level, index) => {
    const writing = attempt(() => writeLevel(registry, level, formatName, first + index));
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

function writeLevel(registry: Registry, level: Level, formatName: string, index: number): Writing {
  const kind = registry.kindNamed(level.kind);
  const format = [jsonFormatOf(registry), ...kind.formats].find(
    ({ name, write }) => write && name === formatName,
  );
  if (format?.write) return format.write(level, index);
  throw new InputError(`A ${kind.label} level cannot be written as ${formatName}.`);
}
