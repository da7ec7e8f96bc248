import { InputError } from '../../../kit/errors.ts';
import { readingAt, type LevelFormat, type Parsed } from '../../../kit/formats/format.ts';
import { readEach } from '../../../kit/formats/limits.ts';
import {
  isComment,
  passedOver,
  quoted,
  sectionsOf,
  titled,
  type TextLine,
} from '../../../kit/formats/lines.ts';
import { counted } from '../../../kit/words.ts';
import type { TentsLevel } from '../level.ts';
import { wholeNumber } from './puzzle.ts';
import { readDescription, readSize } from './tatham.ts';

interface SaveRecord {
  line: number;
  key: string;
  length: number;
  value: string;
}

const header = /^[ \t]*SAVEFILE *:\d+:/im;
const recordPattern = /^([a-z]+)\s*:(\d+):(.*)$/i;
const moveKeys = ['MOVE', 'SOLVE', 'RESTART'];

/** A game saved by Tatham's Tents: lines of `KEY:length:value`. The level is the bare puzzle. */
export const tathamSave: LevelFormat<TentsLevel> = {
  name: 'tatham-save',
  label: 'Tatham save file',
  extension: 'sav',
  recognises: (text) => header.test(text),
  read: (text) =>
    readEach(sectionsOf(text, header), ({ above, lines }) =>
      readingAt(lines[0].line, () => titled(readSave(lines), above)),
    ),
  parts: /^[ \t]*[a-z]+[ \t]*:\d+:.*/gim,
};

function readSave(lines: TextLine[]): Parsed<TentsLevel> {
  const records = lines.flatMap(({ line, text }): SaveRecord[] => {
    const match = recordPattern.exec(text);
    if (!match) return [];
    return [{ line, key: match[1].toUpperCase(), length: Number(match[2]), value: match[3] }];
  });
  const required = (key: string): SaveRecord => {
    const record = records.find((candidate) => candidate.key === key);
    if (!record) throw new InputError(`The save file has no ${key} line.`);
    return whole(record);
  };
  const game = required('GAME');
  if (game.value.toLowerCase() !== 'tents') {
    throw new InputError(`This is a saved game of ${quoted(game.value)}, not of Tents.`, game.line);
  }
  // PARAMS is the size of the next game, not of this one.
  const parameters = required('CPARAMS');
  const size = readSize(parameters.value, parameters.line);
  const description = required('DESC');
  const puzzle = readingAt(description.line, () => readDescription(size, description.value));
  if ('error' in puzzle) throw new InputError(puzzle.error, puzzle.line);

  const moves = records.filter(({ key }) => moveKeys.includes(key)).map(whole);
  const position = required('STATEPOS');
  const played = wholeNumber(position.value, 'STATEPOS', position.line) - 1;
  if (played < 0 || played > moves.length) {
    const cause = `STATEPOS is ${played + 1}, but the save file has ${counted(moves.length, 'move')}.`;
    throw new InputError(cause, position.line);
  }
  const strays = lines.filter(({ text }) => !recordPattern.test(text) && !isComment(text));
  const { level, notes } = puzzle;
  return { level, notes: [...notes, ...movesLeftOut(level, moves, played), ...passedOver(strays)] };
}

/** The records that we use are ASCII, so their characters are their bytes. */
function whole(record: SaveRecord): SaveRecord {
  const { key, value, length, line } = record;
  if (value.length === length) return record;
  throw new InputError(`${key} should have ${length} characters, but has ${value.length}.`, line);
}

/** Checks every move, and describes the board after the first `played`; the rest were undone. */
function movesLeftOut(level: TentsLevel, moves: SaveRecord[], played: number): string[] {
  const steps = moves.map((move) => stepsOf(move, level));
  if (moves.length === 0) return [];
  const open = level.grid.join('').replaceAll('R', '').length;
  const marks = new Map<string, string>();
  let restIsGrass = false;
  for (const step of steps.slice(0, played).flat()) {
    if (step === 'S' || step === 'RESTART') {
      marks.clear();
      restIsGrass = step === 'S';
    } else {
      marks.set(step.slice(1), step[0]);
    }
  }
  const count = (mark: string): number => [...marks.values()].filter((is) => is === mark).length;
  const grass = count('N') + (restIsGrass ? open - marks.size : 0);
  const undone = moves.length > played ? `, and ${moves.length - played} undone` : '';
  return [
    `Read the puzzle as it starts. Left out the player's ${counted(played, 'move')} ` +
      `(${counted(count('T'), 'tent')} and ${counted(grass, 'grass cell')})${undone}.`,
  ];
}

function stepsOf({ key, value, line }: SaveRecord, { grid }: TentsLevel): string[] {
  if (key === 'RESTART') return [key];
  const steps = value.toUpperCase().split(';');
  for (const step of steps) {
    if (step === 'S') continue;
    const match = /^[TNB](\d+),(\d+)$/.exec(step);
    if (!match) throw new InputError(`${quoted(step)} is not a move such as "T0,0".`, line);
    const mark = grid.at(Number(match[2]))?.at(Number(match[1]));
    if (mark === undefined || mark === 'R') {
      const place = mark ? 'on a tree' : 'off the board';
      throw new InputError(`The move ${quoted(step)} is ${place}.`, line);
    }
  }
  return steps;
}
