import { InputError } from '../errors.ts';
import { allKinds } from '../registry.ts';
import { listed } from '../words.ts';
import { attempt } from './attempt.ts';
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
  const format = allFormats.find((candidate) => candidate.recognises(text));
  return format ? format.read(text) : [unrecognised('The format is not recognised.')];
}

function unrecognised(cause: string): Unrecognised {
  const labels = listed([...new Set(allFormats.map(({ label }) => label))]);
  return { line: 1, error: `${cause} Levelproof reads ${labels}.`, unrecognised: true };
}
