/** Reads both versions out of a file that holds git's conflict markers. */
import { attempt, InputError } from '../../kit/errors.ts';
import type { Registry } from '../registry.ts';
import type { Parts } from './entries.ts';
import { entryOfText, textOf, type EntrySort } from './files.ts';
import { sealedPuzzleIn, sealLine } from './seal.ts';

export interface Unmerged {
  key: string;
  /** The designer's own, and the other. What git could merge is in both. */
  sides: [Parts, Parts];
}

export interface MarkedFile {
  /** What to tell somebody who must settle it in the file. */
  fault: InputError;
  /** Absent unless the file holds both versions whole. */
  unmerged?: Unmerged;
}

const marker = /^(<{7,}|={7,}|>{7,}|\|{7,})(\s|$)/;
const hunk = /^<{7,}.*\n([^]*?)(?:^\|{7,}.*\n[^]*?)?^={7,}\n([^]*?)^>{7,}.*\n?/gm;
const boardStart = /^(?= {2}"kind":)/m;

/** For a text that may be no valid JSON. */
export const nameIn = (text: string): string | undefined =>
  /^\s*"(?:title|name)": "(.*)",?\r?$/m.exec(text)?.[1];

/** Nothing for a file with no marker. */
export function markedFileOf(
  registry: Registry,
  sort: EntrySort,
  stem: string,
  written: string,
  isRebasing: boolean,
): MarkedFile | undefined {
  const text = written.replaceAll('\r\n', '\n');
  const line = text.split('\n').findIndex((each) => marker.test(each)) + 1;
  if (line === 0) return undefined;
  const texts = ['$1', '$2'].map((side) => text.replace(hunk, side));
  const [first, second] = texts.map((side) => side.split(boardStart).at(-1));
  const isOfBoard = sort === 'level' && first !== second;

  const name = nameIn(texts[0]) ?? stem;
  const advice = isOfBoard
    ? 'Take one whole version of the file, with git checkout --ours or --theirs, since git may have mixed the two boards outside the markers.'
    : 'Keep the lines of one side and delete the markers. The rest of the file has the edits of both.';
  const fault = new InputError(`A merge has left a conflict marker in “${name}”. ${advice}`, line);

  const [one, other] = (isOfBoard ? withSealedBoards(texts) : texts).map((side) =>
    attempt(() => entryOfText(registry, sort, stem, side)),
  );
  if (!Array.isArray(one) || !Array.isArray(other)) return { fault };
  if (one[0] !== other[0] || one[1].id !== other[1].id) return { fault };
  const isOwnSecond = isRebasing || /^>{7,} Stashed changes/m.test(text);
  const sides: Unmerged['sides'] = isOwnSecond ? [other[1], one[1]] : [one[1], other[1]];
  return { fault, unmerged: { key: one[0], sides } };
}

/** Each text with the board of its seal. None if either has a line that the seals lack, as a hand edit is. */
function withSealedBoards(texts: string[]): string[] {
  const puzzles = texts.map(sealedPuzzleIn);
  if (puzzles.includes(undefined)) return [];
  const boards = puzzles.map((puzzle) => textOf(puzzle).slice('{\n'.length));
  const whole = texts.flatMap((text, side) => {
    const [head, board] = text.replace(sealLine, '').split(boardStart);
    return board && isMixOf(board, boards) ? head + boards[side] : [];
  });
  return boards[0] !== boards[1] && whole.length === 2 ? whole : [];
}

/** Where no side has added or removed lines, each line must also be in its place. */
function isMixOf(text: string, sides: string[]): boolean {
  const [lines, one, other] = [text, ...sides].map((it) => it.replace(/,$/gm, '').split('\n'));
  if (lines.length === one.length && lines.length === other.length)
    return lines.every((line, index) => line === one[index] || line === other[index]);
  const known = new Set([...one, ...other]);
  return lines.every((line) => known.has(line));
}
