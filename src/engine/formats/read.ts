import { InputError } from '../errors.ts';
import { allKinds } from '../registry.ts';
import { listed } from '../words.ts';
import { attempt } from './attempt.ts';
import { accountFor, inLineOrder, takeCodes } from './codes.ts';
import type { LevelFormat, Reading } from './format.ts';
import { jsonFormat } from './json.ts';
import { refuseIfTooLarge } from './limits.ts';
import { BinaryInput, decodeText, normaliseText } from './text.ts';

/** The sole reading of an input that is in no format of ours, as against one that is broken. */
interface Unrecognised {
  line: number;
  error: string;
  unrecognised: true;
}

export const allFormats: readonly LevelFormat[] = [
  jsonFormat,
  ...allKinds.flatMap((kind) => kind.formats),
];

/** Every level in a text of any format. It gives at least one reading, and faults as values. */
export function readLevels(text: string): Reading[] {
  return readingsOf(() => {
    refuseIfTooLarge(text.length);
    return normaliseText(text);
  });
}

export function readLevelBytes(bytes: Uint8Array): Reading[] {
  return readingsOf(() => decodeText(bytes));
}

export function isUnrecognised(reading: Reading): boolean {
  return 'unrecognised' in reading;
}

function readingsOf(getText: () => string): Reading[] {
  const readings = attempt(() => readText(getText()));
  if (readings instanceof BinaryInput) return [unrecognised(readings.message)];
  if (readings instanceof InputError)
    return [{ line: readings.line ?? 1, error: readings.message }];
  return readings.length > 0 ? readings : [{ line: 1, error: 'The input holds no levels.' }];
}

function readText(text: string): Reading[] {
  if (text.trim() === '') return [unrecognised('The input is empty.')];
  // A title or a comment may mention another format, so it has a say only when nothing else does.
  const uncommented = text.replace(/^# .*/gm, '');
  const format = formatOf(uncommented) ?? formatOf(text);
  if (!format) return [unrecognised('The format is not recognised.')];
  return format.code ? readMixed(text) : readShared(format, text);
}

function formatOf(text: string): LevelFormat | undefined {
  return allFormats.find((format) => format.recognises(text));
}

/** Each ID or link by its own format, and any grids that stand between them. */
function readMixed(text: string): Reading[] {
  const syntaxes = allFormats.flatMap(({ code }) => code ?? []);
  const { readings, rest } = takeCodes(text, syntaxes);
  const other = allFormats.find((format) => !format.code && format.recognises(rest));
  return other
    ? inLineOrder([...readings, ...readShared(other, rest)])
    : accountFor(rest, readings);
}

/** Kinds whose formats have one name can share a file: each takes its own blocks. */
function readShared({ name }: LevelFormat, text: string): Reading[] {
  const namesakes = allFormats.filter((format) => format.name === name);
  let readings: Reading[] = [];
  let rest = text;
  for (const format of namesakes) {
    const taken = format.take?.(rest);
    if (taken) [readings, rest] = [readings.concat(taken.readings), taken.rest];
  }
  const last = namesakes.find((format) => !format.take);
  if (last && readings.length === 0) return last.read(text);
  if (!last?.recognises(rest)) return accountFor(rest, readings);
  return inLineOrder(readings.concat(last.read(rest)));
}

function unrecognised(cause: string): Unrecognised {
  const labels = listed([...new Set(allFormats.map(({ label }) => label))]);
  return { line: 1, error: `${cause} Levelproof reads ${labels}.`, unrecognised: true };
}
