import { attempt, InputError } from '../../kit/errors.ts';
import { accountFor, inLineOrder, takeCodes } from '../../kit/formats/codes.ts';
import type { LevelFormat, Reading } from '../../kit/formats/format.ts';
import {
  gridSearchLimit,
  refuseIfTooLarge,
  refuseIfTooManyLines,
  searchedForGrids,
} from '../../kit/formats/limits.ts';
import { BinaryInput, decodeText, normaliseText } from '../../kit/formats/text.ts';
import { listed } from '../../kit/words.ts';
import type { Registry } from '../registry.ts';
import { jsonFormatName, jsonFormatOf } from './json.ts';

/** The sole reading of an input that is in no format of ours, as against one that is broken. */
interface Unrecognised {
  line: number;
  error: string;
  unrecognised: true;
}

/** Enough characters to tell a grid by. */
const longestGrid = 20_000;

export function allFormatsOf(registry: Registry): LevelFormat[] {
  return [jsonFormatOf(registry), ...registry.kinds.flatMap((kind) => kind.formats)];
}

/** Every level in a text of any format. It gives at least one reading, and faults as values. */
export function readLevels(registry: Registry, text: string): Reading[] {
  return readingsOf(registry, () => {
    refuseIfTooLarge(text.length);
    return normaliseText(text);
  });
}

export function readLevelBytes(registry: Registry, bytes: Uint8Array): Reading[] {
  return readingsOf(registry, () => decodeText(bytes));
}

export function isUnrecognised(reading: Reading): boolean {
  return 'unrecognised' in reading;
}

function readingsOf(registry: Registry, getText: () => string): Reading[] {
  const readings = attempt(() => readText(registry, getText(), allFormatsOf(registry)));
  if (readings instanceof BinaryInput) return [unrecognised(registry, readings.message)];
  if (readings instanceof InputError)
    return [{ line: readings.line ?? 1, error: readings.message }];
  return readings.length > 0 ? readings : [{ line: 1, error: 'The input holds no levels.' }];
}

function readText(registry: Registry, text: string, formats: readonly LevelFormat[]): Reading[] {
  if (text.trim() === '') return [unrecognised(registry, 'The input is empty.')];
  // JSON is read in place, so its lines may be of any number and length.
  const json = formats.find(({ name }) => name === jsonFormatName);
  if (!/^\s*[{[]/.test(text) || !json?.recognises(text)) refuseIfTooManyLines(text);
  const headed = formats.find((format) => format.isHeaded && format.recognises(text));
  if (headed?.take) {
    const { readings, rest } = headed.take(text);
    const others = formats.filter((format) => format !== headed);
    const hasMore = formatOf(uncommented(rest), others) !== undefined;
    return hasMore
      ? inLineOrder([...readings, ...readText(registry, rest, others)])
      : accountFor(rest, readings);
  }
  // A title or a comment may mention another format, so they count only if nothing else matches.
  const bare = uncommented(text);
  const plain = formatOf(bare, formats);
  const format = plain ?? (bare === text ? undefined : formatOf(text, formats));
  if (!format) return [unrecognised(registry, whyUnrecognised(text, formats))];
  if (format.code) return readMixed(registry, plain ? text : text.replace(/^# /gm, ''));
  return format.parts
    ? readDocuments(registry, format, format.parts, text, formats)
    : readShared(registry, format, text);
}

function whyUnrecognised(text: string, formats: readonly LevelFormat[]): string {
  const closedUp = text.slice(0, longestGrid).replace(/\n\s*\n/g, '\n');
  const cause = 'The format is not recognised.';
  if (formatOf(closedUp, formats)) {
    return `${cause} If it is a grid, remove the blank lines between its rows.`;
  }
  return searchedForGrids(text) === text ? cause : `${cause} ${gridSearchLimit}`;
}

function uncommented(text: string): string {
  return text.replace(/^# .*/gm, '');
}

function formatOf(text: string, formats: readonly LevelFormat[]): LevelFormat | undefined {
  // A grid's reader would pass over an ID, whichever kind it is of.
  return formats
    .toSorted((a, b) => Number(isGrid(a)) - Number(isGrid(b)))
    .find((format) => isIn(format, text));
}

function isGrid({ code, parts }: LevelFormat): boolean {
  return !code && !parts;
}

function isIn(format: LevelFormat, text: string): boolean {
  return format.recognises(isGrid(format) ? searchedForGrids(text) : text);
}

/** The documents of one format, and whatever other formats stand between them. */
function readDocuments(
  registry: Registry,
  format: LevelFormat,
  parts: RegExp,
  text: string,
  formats: readonly LevelFormat[],
): Reading[] {
  const others = formats.filter((other) => other !== format);
  const outside = text.replace(parts, '');
  if (!/\w/.test(outside)) return format.read(text);
  refuseIfTooManyLines(outside);
  if (!formatOf(uncommented(outside), others)) return format.read(text);

  // Both texts keep every line break, so that lines keep their numbers.
  let [own, foreign, end] = ['', '', 0];
  const share = (piece: string, isForeign: boolean): void => {
    const breaks = piece.replace(/[^\n]+/g, '');
    own += isForeign ? breaks : piece;
    foreign += isForeign ? piece : breaks;
  };
  const shareGap = (gap: string): void => {
    share(gap, /\w/.test(gap) && formatOf(uncommented(gap), others) !== undefined);
  };
  for (const { 0: part, index } of text.matchAll(parts)) {
    shareGap(text.slice(end, index));
    share(part, false);
    end = index + part.length;
  }
  shareGap(text.slice(end));
  if (foreign.trim() === '') return format.read(text);
  return inLineOrder([...format.read(own), ...readText(registry, foreign, others)]);
}

/** Each ID or link by its own format, and any grids that stand between them. */
function readMixed(registry: Registry, text: string): Reading[] {
  const syntaxes = allFormatsOf(registry).flatMap(({ code }) => code ?? []);
  const taken = takeCodes(uncommented(text), syntaxes);
  const lines = text.split('\n');
  const isTitle = (index: number): boolean => lines[index].startsWith('# ');
  const rest = taken.rest
    .split('\n')
    .map((line, index) => (isTitle(index) ? lines[index] : line))
    .join('\n');
  const hidden = lines.findIndex(
    (line, index) => isTitle(index) && syntaxes.some(({ pattern }) => line.search(pattern) >= 0),
  );
  const { readings } = taken;
  if (hidden >= 0) {
    const note = `An ID or link after "# ", as on line ${hidden + 1}, is not read as a level.`;
    readings.find((reading) => 'level' in reading)?.notes.push(note);
  }
  const other = allFormatsOf(registry).find((format) => !format.code && isIn(format, rest));
  return other
    ? inLineOrder([...readings, ...readShared(registry, other, rest)])
    : accountFor(rest, readings);
}

/** Kinds whose formats have one name can share a file: each takes its own blocks. */
function readShared(registry: Registry, { name }: LevelFormat, text: string): Reading[] {
  const namesakes = allFormatsOf(registry).filter(
    (format) => format.name === name && !format.isHeaded,
  );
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

function unrecognised(registry: Registry, cause: string): Unrecognised {
  const labels = listed([...new Set(allFormatsOf(registry).map(({ label }) => label))]);
  return { line: 1, error: `${cause} Levelproof reads ${labels}.`, unrecognised: true };
}
