import { InputError } from '../../../kit/errors.ts';
import { codeFormat } from '../../../kit/formats/codes.ts';
import type { Parsed, Writing } from '../../../kit/formats/format.ts';
import { quoted } from '../../../kit/formats/lines.ts';
import { counted } from '../../../kit/words.ts';
import type { TentsLevel } from '../level.ts';
import { checkedSize, fieldsLeftOut, hasGivens, levelFrom, lineName, type Clue } from './puzzle.ts';

const holder = 'A puzz.link URL';
/** In base 36: a clue digit above this is a run of hidden clues. */
const largestClueDigit = 15;
const longestHiddenRun = 20;
/** In base 36: a cell digit up to this is a tree and a gap, and one above it is only a gap. */
const longestTreeGap = 17;
const longestGap = 18;

/** Any host will do, since the player has many mirrors. */
const pattern =
  /(?:(?:puzz\.link|pzv\.jp)\/p(?:\.html)?\?(?:type=\w+&)?(?!pzprv3|type=)\w+|(?<![a-z\d]|pzprv3(?:\.\d)?\/)tents(?:_[a-z]+)?(?=(?:\/v:\w*)?\/\d+\/\d+\/))(?:\/v:\w*)?(?:\/[\da-z.+/-]*)?/gi;

/** Links to the pzprjs player: `tents/WIDTH/HEIGHT/`, then the clues and the trees. */
export const puzzlink = codeFormat<TentsLevel>({
  name: 'puzzlink',
  label: 'puzz.link URL',
  extension: 'txt',
  code: { pattern, parse: readLink },
  write: writeLink,
});

function readLink(link: string): Parsed<TentsLevel> {
  const [puzzle, across = '', down = '', body = ''] = link
    .toLowerCase()
    .replace(/^.*[?&]|\/v:\w*/g, '')
    .split('/', 4);
  if (!/^tents(_|$)/.test(puzzle)) {
    throw new InputError(
      `This links to a ${quoted(puzzle)} puzzle, which cannot be read, or the link is cut short.`,
    );
  }
  if (!/^\d+$/.test(across) || !/^\d+$/.test(down)) {
    throw new InputError('The link has no size. It should go on as "tents/WIDTH/HEIGHT/".');
  }
  const size = checkedSize(Number(across), Number(down));
  const { clues, rest } = readClues(body, size.width, size.width + size.height);
  // A full stop after the trees belongs to the sentence.
  const { cells, notes } = readTrees(rest.replace(/\.{1,3}$/, ''), size.width * size.height);
  if (body.slice(0, body.length - rest.length).includes('.'))
    notes.push('A "?" clue was read as hidden.');
  return { level: levelFrom(size, cells, clues), notes };
}

function readClues(body: string, width: number, count: number): { clues: Clue[]; rest: string } {
  const clues: Clue[] = [];
  const next = /[\da-z.]|-[\da-f]{2}|\+[\da-f]{3}/y;
  while (clues.length < count) {
    const fault = next.lastIndex < body.length ? 'has no valid' : 'ends before the';
    const token = next.exec(body)?.[0];
    if (!token)
      throw new InputError(`The link ${fault} clue for ${lineName(clues.length, width)}.`);
    const digit = parseInt(token, 36);
    if (token === '.') clues.push(null);
    else if (token.length > 1) clues.push(parseInt(token.slice(1), 16));
    else if (digit <= largestClueDigit) clues.push(digit);
    else clues.push(...Array<Clue>(digit - largestClueDigit).fill(null));
  }
  return { clues: clues.slice(0, count), rest: body.slice(next.lastIndex) };
}

function readTrees(digits: string, size: number): { cells: string[]; notes: string[] } {
  const cells = Array<string>(size).fill('X');
  let at = 0;
  for (const letter of digits) {
    if (at >= size) return { cells, notes: ['Left out data that runs past the last cell.'] };
    const digit = parseInt(letter, 36);
    if (Number.isNaN(digit)) throw new InputError(`The link's trees cannot contain "${letter}".`);
    if (digit <= longestTreeGap) cells[at] = 'R';
    at += digit <= longestTreeGap ? digit + 1 : digit - longestTreeGap;
  }
  const note = `The link may be cut short: its last ${counted(size - at, 'cell')} had no data, so no trees.`;
  return { cells, notes: at < size ? [note] : [] };
}

function writeLink(level: TentsLevel): Writing {
  if (hasGivens(level)) {
    throw new InputError(
      `${holder} cannot hold a given tent or grass. Clear them, or use pzprv3 or JSON.`,
    );
  }
  const { grid, rowClues, colClues } = level;
  const clues = [...colClues, ...rowClues]
    .map(clueText)
    .join('')
    .replace(new RegExp(`\\?{1,${longestHiddenRun}}`, 'g'), (run) =>
      (largestClueDigit + run.length).toString(36),
    );
  const trees = grid
    .join('')
    .replace(new RegExp(`RX{0,${longestTreeGap}}|X{1,${longestGap}}`, 'g'), (run) =>
      (run[0] === 'R' ? run.length - 1 : longestTreeGap + run.length).toString(36),
    );
  return {
    text: `https://puzz.link/p?tents/${colClues.length}/${rowClues.length}/${clues}${trees}`,
    notes: fieldsLeftOut(level, holder),
  };
}

function clueText(clue: Clue): string {
  if (clue === null) return '?';
  const hex = clue.toString(16);
  return ['', '-', '+'][hex.length - 1] + hex;
}
