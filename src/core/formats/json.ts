/** Levels of any kind as JSON: one object, an array, or objects in a row, such as JSON Lines. */
import { omit } from 'es-toolkit';
import { attempt, InputError } from '../../kit/errors.ts';
import {
  readingAt,
  type LevelFormat,
  type Parsed,
  type Reading,
  type Writing,
} from '../../kit/formats/format.ts';
import { untilTooManyFaults } from '../../kit/formats/limits.ts';
import { linesOf, passedOver } from '../../kit/formats/lines.ts';
import { lineCounter } from '../../kit/formats/text.ts';
import type { Level } from '../../kit/level.ts';
import type { Registry } from '../registry.ts';
import { parseJson, scanBrackets } from './json-syntax.ts';

export const jsonFormatName = 'json';

const opening = /^[ \t]*(?:\{|\[\s*(?:[[\]{]|(?![^])))/m;
const lineOfJson =
  /^[ \t]*(?:[{}\]",]|\[[ \t]*(?:[[\]{"]|-?[\d.]+[,\]]|$)|[ \t](?:-?[\d.]+|null|true|false),?$)[^\n]*/;
const linesOfJson = new RegExp(`(?:${lineOfJson.source}\\n*){1,999}`, 'gm');

export function jsonFormatOf(registry: Registry): LevelFormat {
  return {
    name: jsonFormatName,
    label: 'JSON',
    extension: 'json',
    recognises: (text: string): boolean => startOf(withoutRemarks(text)) >= 0,
    read: (text: string): Reading[] => readBelowProse(registry, withoutRemarks(text)),
    parts: linesOfJson,
    write: (level: Level): Writing => ({ text: JSON.stringify(level), notes: [] }),
  };
}

/** Empties comment lines and Markdown fences. No JSON string spans lines, so none is touched. */
function withoutRemarks(text: string): string {
  return text.replace(/(^|\n)[ \t]*(?:\/\/|#|```)[^\n]*/g, '$1');
}

/** Where the JSON starts, or -1. Below other text, it must name a kind to count. */
function startOf(text: string): number {
  const start = text.search(opening);
  if (start < 0 || text.search(/\S/) >= start) return start;
  return /"kind"\s*:/.test(text) ? start : -1;
}

function readBelowProse(registry: Registry, text: string): Reading[] {
  const start = Math.max(0, startOf(text));
  const readings = untilTooManyFaults(readJson(registry, text, start));
  const notes = attempt(() => passedOver(linesOf(text.slice(0, start).trimEnd())));
  if (notes instanceof InputError)
    return [{ line: notes.line ?? 1, error: notes.message }, ...readings];
  readings.find((reading) => 'level' in reading)?.notes.push(...notes);
  return readings;
}

/** Each object is parsed by itself, so that it has a line and a broken one hides no other. */
function* readJson(registry: Registry, text: string, start: number): Generator<Reading> {
  const lineAt = lineCounter(text);
  const nextValue = /[^\s,]/g;
  nextValue.lastIndex = start;
  let openArrayLine: number | undefined;

  for (let found = nextValue.exec(text); found; found = nextValue.exec(text)) {
    const line = lineAt(found.index);
    if (found[0] === '[' && openArrayLine === undefined) {
      openArrayLine = line;
    } else if (found[0] === ']' && openArrayLine !== undefined) {
      openArrayLine = undefined;
    } else {
      const { reading, end } = readObject(registry, text, found.index, line);
      yield reading;
      nextValue.lastIndex = end;
      if (end === text.length && 'error' in reading) return;
    }
  }
  if (openArrayLine !== undefined) {
    const error = `Not valid JSON: the array that opens on line ${openArrayLine} is never closed.`;
    yield { line: lineAt(text.trimEnd().length), error };
  }
}

function readObject(
  registry: Registry,
  text: string,
  start: number,
  line: number,
): { reading: Reading; end: number } {
  if (text[start] !== '{') {
    const found = JSON.stringify(text.slice(start, start + 20).split('\n')[0]);
    const error = `A level must be a JSON object with a "kind", but here is ${found}.`;
    return { reading: { line, error }, end: nextObject(text, start) };
  }
  const { end } = scanBrackets(text, start);
  const whole = attempt(() => parseJson(text.slice(start, end)));
  if (whole instanceof InputError) {
    // A cut-off object runs into the next one, which is not where the fault lies.
    const resume = nextObject(text, start);
    const own = attempt(() => parseJson(text.slice(start, Math.min(end, resume))));
    const fault = own instanceof InputError ? own : whole;
    return { reading: { line: line + (fault.line ?? 1) - 1, error: fault.message }, end: resume };
  }
  return {
    reading: readingAt(line, () => levelOf(registry, whole as Record<string, unknown>)),
    end,
  };
}

function levelOf(registry: Registry, raw: Record<string, unknown>): Parsed {
  if (raw.format === 'levelproof-runs' && !('kind' in raw)) {
    throw new InputError('This holds playtest runs, not levels. Use Import runs to read it.');
  }
  for (const kind of 'kind' in raw ? [] : registry.kinds) {
    const fields = kind.fromForeignJson?.(raw);
    if (!fields) continue;
    const note = `The object has no "kind", and was read as a ${kind.label} level.`;
    return { level: registry.parseLevel(fields), notes: [note] };
  }
  // In a loose file, an unknown kind is more often a slip than a kind to come.
  registry.loadedKind(raw.kind);
  // A file of a source folder also holds what is that folder's own.
  const fields = '$seal' in raw ? omit(raw, ['$seal', '$stage']) : raw;
  return { level: registry.parseLevel(fields), notes: [] };
}

/** Where to go on after a fault: the next line that opens an object and is indented no further. */
function nextObject(text: string, start: number): number {
  const column = start - (text.lastIndexOf('\n', start) + 1);
  const next = /\n([ \t]*)\{/g;
  next.lastIndex = start;
  for (let found = next.exec(text); found; found = next.exec(text)) {
    if (found[1].length <= column) return found.index;
  }
  return text.length;
}
