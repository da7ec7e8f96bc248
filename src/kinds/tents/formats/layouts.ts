/**
 * Tents grids as other people lay them out. Nothing in such a text says which letter is a tree or which
 * numbers are which clues, so every arrangement is tried, and the clues' totals must confirm one.
 */
import { groupedBy, sumOf } from '../../../kit/collections.ts';
import { Ambiguous, InputError } from '../../../kit/errors.ts';
import { accountFor } from '../../../kit/formats/codes.ts';
import {
  readingAt,
  type LevelFormat,
  type Parsed,
  type Reading,
} from '../../../kit/formats/format.ts';
import { untilTooManyFaults } from '../../../kit/formats/limits.ts';
import { passedOver, titled, type TextLine } from '../../../kit/formats/lines.ts';
import { withoutSheetFrame } from '../../../kit/formats/sheet.ts';
import { counted, listed } from '../../../kit/words.ts';
import { largestSide, type TentsLevel } from '../level.ts';
import {
  arrangementsOf,
  isClueLine,
  isProse,
  looksLikeTents,
  oddRowIn,
  type Arrangement,
} from './arrangements.ts';
import { cluesIn, rowIn } from './ascii-lines.ts';
import { hasSolution, levelFrom, type Clue } from './puzzle.ts';

export const layouts: LevelFormat<TentsLevel> = {
  name: 'ascii',
  label: 'ASCII grid',
  extension: 'txt',
  recognises: (text) => !partsIn(text).next().done,
  read: (text) => {
    const { readings, rest } = take(text);
    return accountFor(rest, readings);
  },
  take,
};

const example =
  'A Tents grid is rows of one letter for a tree and one for an empty cell, with a clue for each row and column, such as "T . . 1" above "0 1 0".';
const emptySigns = ['', '.', '-', '_', '0', '·'];
const usualTents = /^[aAtTxXcCoOnNzZ^Λ*+⛺]$/u;
const usualTrees = /^[tTxXAR#*@^Y🌲🌳]$/u;
/** Size, column clues, row clues and grid may each stand between blank lines. */
const mostBlocksJoined = 4;
const mostLines = 2 * largestSide;

interface Candidate {
  level: TentsLevel;
  /** How the text was taken, as a phrase. */
  label: string;
  notes: string[];
  trees: number;
  isConfirmed: boolean;
}

function take(text: string): { readings: Reading<TentsLevel>[]; rest: string } {
  const lines = text.split('\n');
  function* readings(): Generator<Reading<TentsLevel>> {
    for (const { own, read } of partsIn(text)) {
      for (const { line } of own) lines[line - 1] = '';
      yield readingAt((own.find((line) => !isProse(line)) ?? own[0]).line, read);
    }
  }
  return { readings: untilTooManyFaults(readings()), rest: lines.join('\n') };
}

/** The lines of one puzzle, with any prose around it. */
interface Part {
  own: TextLine[];
  read(): Parsed<TentsLevel>;
}

function* partsIn(text: string): Generator<Part> {
  if (!/\d/.test(text)) return;
  const blocks = blocksIn(text);
  for (let first = 0; first < blocks.length;) {
    const spans = endsOf(blocks, first).map((end) => ({
      end,
      lines: blocks.slice(first, end).flat(),
    }));
    const ours = spans.findIndex(({ lines }) => isOurOwn(lines));
    const tried = spans
      .slice(0, ours < 0 ? undefined : ours)
      .map(({ end, lines }) => ({ end, ...partOf(lines) }));
    const whole = tried.find(({ isConfirmed }) => isConfirmed);
    const head = whole || ours === 0 ? undefined : firstOfSeveral(blocks[first]);
    const part = whole ?? (ours < 0 ? tried.find(({ isLikely }) => isLikely) : undefined);
    if (head) {
      yield head;
      blocks[first] = blocks[first].slice(head.own.length);
      continue;
    }
    if (part) yield part;
    first = (part ?? spans[ours])?.end ?? first + 1;
  }
}

function partOf(own: TextLine[]): Part & { isConfirmed: boolean; isLikely: boolean } {
  const { above, body, below } = splitAtProse(own);
  const candidates = candidatesOf(body);
  return {
    own,
    isConfirmed: candidates.some(({ isConfirmed }) => isConfirmed),
    isLikely: candidates.length > 0 || looksLikeTents(body),
    read() {
      const { level, notes } = titled(choose(candidates, body), above);
      return { level, notes: [...notes, ...passedOver(below)] };
    },
  };
}

/** In a spreadsheet, the next puzzle may follow an empty row, a title or a line of clues. */
function firstOfSeveral(block: readonly TextLine[]): Part | undefined {
  const isEmpty = ({ text }: TextLine): boolean => !/[^\s,;|"]/.test(text);
  const start = block.slice(0, largestSide + mostBlocksJoined);
  if (!start.some(isClueLine)) return undefined;
  const ends = start.flatMap((line, at) =>
    at > 2 && (isProse(line) || isEmpty(line) || isClueLine(line) !== isClueLine(block[at - 1]))
      ? at
      : [],
  );
  for (const end of ends.slice(0, 12)) {
    const part = partOf(block.slice(0, end));
    if (part.isConfirmed && block.length - end > 2) return part;
  }
  return undefined;
}

/** A spreadsheet's empty row is a row here. Puzzles that each start with their size need no gap. */
function blocksIn(text: string): TextLine[][] {
  const blocks: TextLine[][] = [[]];
  const isSize = (line: string): boolean => /^\d+(\s*[x×,]\s*|\s+)\d+$/.test(line);
  text.split('\n').forEach((untrimmed, index) => {
    const line = { line: index + 1, text: untrimmed.trim(), untrimmed };
    const open = blocks[blocks.length - 1];
    if (/^ *$|^\s*(?:```|~~~|sep=.\s*$)|^ +\t\s*$|^\s*(?:===+|---)\s*$/.test(untrimmed)) {
      if (open.length > 0) blocks.push([]);
    } else if (
      open.length > 4 &&
      isSize(line.text) &&
      open.slice(0, 2).some((it) => isSize(it.text))
    ) {
      blocks.push([line]);
    } else if (!/^[\s|:+=-]*-{3}[|:+][\s|:+=-]*$/.test(line.text)) open.push(line);
  });
  return blocks.filter((block) => block.length > 0);
}

/** Where a puzzle that starts with a block may end. With a gap after every line, it runs as far as those do. */
function endsOf(blocks: readonly TextLine[][], first: number): number[] {
  const ends: number[] = [];
  let [lines, longest] = [0, 0];
  for (let end = first + 1; end <= blocks.length; end++) {
    lines += blocks[end - 1].length;
    longest = Math.max(longest, blocks[end - 1].length);
    if (lines > mostLines || (end - first > mostBlocksJoined && longest > 1)) break;
    // Only one block of a puzzle can be its grid.
    if (blocks.slice(first, end).filter(({ length }) => length > 3).length > 1) break;
    if (end - first <= mostBlocksJoined || blocks[end]?.length !== 1) ends.push(end);
  }
  return ends;
}

/** Our own layout has a reader of its own, which also takes hidden clues and levels with no solution. */
function isOurOwn(lines: readonly TextLine[]): boolean {
  const body = lines.filter((line) => !isProse(line));
  const texts = body.map(({ text }) => text);
  const rows = texts.slice(0, -1).map(rowIn);
  return (
    rows.every((row) => row?.clue !== undefined) &&
    cluesIn(texts.at(-1) ?? '-', rows[0]?.cells.length ?? 0) !== undefined &&
    (rows.some((row) => row?.cells.includes('R')) ||
      (rows.length > 0 &&
        rows.every((row) => row?.isUpperCase) &&
        !candidatesOf(body).some((it) => it.isConfirmed)))
  );
}

function splitAtProse(lines: readonly TextLine[]): Record<'above' | 'body' | 'below', TextLine[]> {
  const isBody = (line: TextLine): boolean => !isProse(line) && /[^\s,;|"]/.test(line.text);
  const [first, last] = [lines.findIndex(isBody), lines.findLastIndex(isBody)];
  const start = lines.findLastIndex((line, index) => index < first && isProse(line)) + 1;
  const footer = lines.findIndex((line, index) => index > last && isProse(line));
  const end = footer < 0 ? lines.length : footer;
  return {
    above: lines.slice(0, start).filter(isProse),
    body: first < 0 ? [] : lines.slice(start, end),
    below: lines.slice(end).filter(isProse),
  };
}

function candidatesOf(body: readonly TextLine[]): Candidate[] {
  if (body.length < 3 || body.some(isProse)) return [];
  const all = [...new Set([body, withoutSheetFrame(body)])]
    .flatMap(arrangementsOf)
    .flatMap(levelsOf);
  return groupedBy(all, ({ level }) => JSON.stringify(level)).map(([first]) => first);
}

/** One for each sign that could be the tree. */
function levelsOf({ cells, rowClues, colClues, label }: Arrangement): Candidate[] {
  const size = { width: colClues.length, height: rowClues.length };
  const spellings = [cells, cells.map((row) => row.map((sign) => sign.toUpperCase()))];
  return spellings.flatMap((rows) => {
    const flat = rows.flat();
    const marks = groupedBy(
      flat.filter((sign) => !emptySigns.includes(sign)),
      (sign) => sign,
    );
    // Where every cell has a letter, the commonest is the empty one.
    const isFull = sumOf(marks.map(({ length }) => length)) === flat.length;
    const signs = marks
      .sort((a, b) => b.length - a.length)
      .slice(Number(isFull))
      .map(([sign]) => sign);
    if (signs.length > 2 + Number(signs.includes('G'))) return [];
    return signs.flatMap((tree): Candidate[] => {
      const [tent, another] = signs.filter(
        (sign) => sign !== tree && !(tree === 'R' && sign === 'G'),
      );
      if (another || (tent && !(/\d/.test(tree) ? /\d/ : usualTents).test(tent))) return [];
      const count = (signs: readonly string[], wanted: string): number =>
        signs.filter((sign) => sign === wanted).length;
      const [trees, tents] = [count(flat, tree), count(flat, tent)];
      const fitsClues =
        rows.every((row, y) => count(row, tent) <= (rowClues[y] ?? Infinity)) &&
        colClues.every(
          (clue, x) =>
            count(
              rows.map((row) => row[x]),
              tent,
            ) <= (clue ?? Infinity),
        );
      const isConfirmed =
        fitsClues &&
        tents <= trees &&
        [rowClues, colClues].every((clues) => addsUpTo(clues, trees));
      const isNear =
        Math.min(size.width, size.height) > 3 &&
        3 * trees < flat.length &&
        [rowClues, colClues].some((clues) => Math.abs(totalOf(clues) - trees) < 3);
      if (!isConfirmed && !((usualTrees.test(tree) && tents === 0) || isNear)) return [];
      const hidden = hiddenIn([...rowClues, ...colClues]);
      const isSolved = tents === trees;
      const letters: Record<string, string | undefined> = {
        [tent]: isSolved ? 'X' : 'T',
        ...(tree === 'R' && { G: 'G' }),
        [tree]: 'R',
      };
      const level = levelFrom(
        size,
        flat.map((sign) => letters[sign] ?? 'X'),
        [...colClues, ...rowClues],
      );
      const notes =
        tents === 0
          ? []
          : [
              isSolved
                ? `The tents ("${tent}") are the solution, and were left out.`
                : `"${tent}" was read as a given tent.`,
            ];
      if (hidden > 0) notes.push(`${counted(hidden, 'clue is', 'clues are')} hidden.`);
      // A Fit grid of numbered pieces could pass for this by chance.
      if (/\d/.test(tree) && !isNear && !(size.width > 2 && size.height > 2 && hasSolution(level)))
        return [];
      return [
        {
          level,
          label: tents > 0 ? `${label}, and "${tree}" for a tree` : label,
          notes,
          trees,
          isConfirmed,
        },
      ];
    });
  });
}

const totalOf = (clues: readonly Clue[]): number => sumOf(clues.map((clue) => clue ?? 0));
const hiddenIn = (clues: readonly Clue[]): number => clues.filter((clue) => clue === null).length;

function addsUpTo(clues: readonly Clue[], trees: number): boolean {
  return hiddenIn(clues) > 0 ? totalOf(clues) <= trees : totalOf(clues) === trees;
}

function choose(candidates: readonly Candidate[], body: readonly TextLine[]): Parsed<TentsLevel> {
  const hidden = ({ level }: Candidate): number => hiddenIn([...level.rowClues, ...level.colClues]);
  // A blank can be a hidden clue, but is sooner a corner or padding.
  const fewest = Math.min(...candidates.map(hidden));
  const plainest = candidates.filter((each) => hidden(each) === fewest);
  // With hidden clues the totals prove little, so a solution must bear the reading out.
  const confirmed = plainest.filter(
    (each) => each.isConfirmed && (fewest === 0 || hasSolution(each.level)),
  );
  const odd = candidates.length === 0 ? oddRowIn(body) : undefined;
  if (odd) throw new InputError(`This looks like Tents, but ${odd.fault}. ${example}`, odd.line);
  if (confirmed.length === 0) throw new InputError(`${whyUnconfirmed(plainest)} ${example}`);
  if (confirmed.length === 1) return { level: confirmed[0].level, notes: confirmed[0].notes };
  const solvable = confirmed.filter(({ level }) => hasSolution(level));
  if (solvable.length === 1) {
    const [{ level, label, notes }] = solvable;
    return {
      level,
      notes: [`It was read with ${label}, as no other reading has a solution.`, ...notes],
    };
  }
  const options = (solvable.length > 0 ? solvable : confirmed).map(({ level, label }) => ({
    level,
    label: `With ${label}`,
  }));
  const ways = listed(
    options.map(({ label }) => label.replace('W', 'w')),
    'or',
  );
  throw new Ambiguous(
    `This can be read ${ways}. Start the clues' lines with "columns:" and "rows:", and leave out any tents.`,
    options,
  );
}

function whyUnconfirmed([nearest]: readonly (Candidate | undefined)[]): string {
  if (!nearest) return 'This looks like Tents, but its rows and clues do not line up.';
  const { level, trees, isConfirmed } = nearest;
  if (isConfirmed) return 'Some clues are missing, and with those hidden there is no solution.';
  return `The grid has ${counted(trees, 'tree')}, but its row clues add up to ${totalOf(level.rowClues)} and its column clues to ${totalOf(level.colClues)}.`;
}
