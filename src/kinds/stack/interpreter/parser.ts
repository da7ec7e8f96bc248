/**
 * A recursive-descent parser, with one method for each rule. Spaces may stand between any two
 * symbols, and no rule looks past the end of its line.
 *
 *     line    = { command }
 *     command = query | bang | letter
 *     query   = "?" ( "s" | "n" | "t" | "c" | number number )
 *     bang    = "!" [ "s" number | number number colour ]
 *     row     = colour × 10
 */
import type { Cell } from '../../../kit/cell.ts';
import { isSteeringKey, type SteeringKey } from '../matrix.ts';
import { isPieceName, matrixHeight, matrixWidth, type PieceName } from '../pieces.ts';
import { colourList, letterOfColour } from './colours.ts';

const plainCommands = {
  q: 'quit',
  p: 'print',
  P: 'printWithPiece',
  g: 'given',
  c: 'clear',
  s: 'step',
  t: 'printPiece',
  V: 'drop',
  ';': 'newline',
  '@': 'title',
  k: 'plusKicks',
  K: 'usualKicks',
} as const;

export type Command =
  | { type: (typeof plainCommands)[keyof typeof plainCommands] }
  | { type: 'startButton' | 'getScore' | 'getLines' | 'getSpin' | 'getCombo' }
  | { type: 'spawn'; piece: PieceName }
  | { type: 'steer'; key: SteeringKey }
  | { type: 'getCell'; cell: Cell }
  | { type: 'setCell'; cell: Cell; letter: string }
  | { type: 'setScore'; score: number };

export class SyntaxFault extends Error {
  /** From 1. */
  readonly column: number;

  constructor(message: string, column: number) {
    super(message);
    this.column = column;
  }
}

/** Throws a `SyntaxFault`. */
export function parseLine(text: string): Command[] {
  return new Parser(text).line();
}

/** One of the rows after `g`, in a level's letters. Throws a `SyntaxFault`. */
export function parseRow(text: string): string {
  return new Parser(text).row();
}

function isPlain(symbol: string): symbol is keyof typeof plainCommands {
  return Object.hasOwn(plainCommands, symbol);
}

function isDigit(symbol: string | undefined): boolean {
  return symbol !== undefined && symbol >= '0' && symbol <= '9';
}

class Parser {
  private readonly symbols: string[];
  private position = 0;

  constructor(text: string) {
    this.symbols = [...text];
  }

  line(): Command[] {
    const commands: Command[] = [];
    while (this.peek() !== '') commands.push(this.command());
    return commands;
  }

  row(): string {
    const letters = Array.from({ length: matrixWidth }, () => this.colour());
    if (this.peek() !== '') throw this.expected(`the row to end after ${matrixWidth} cells`);
    return letters.join('');
  }

  private command(): Command {
    if (this.accept('?')) return this.query();
    if (this.accept('!')) return this.bang();
    return this.letter();
  }

  private query(): Command {
    if (this.accept('s')) return { type: 'getScore' };
    if (this.accept('n')) return { type: 'getLines' };
    if (this.accept('t')) return { type: 'getSpin' };
    if (this.accept('c')) return { type: 'getCombo' };
    if (isDigit(this.peek())) return { type: 'getCell', cell: this.cell() };
    throw this.expected('s, n, t, c or a column and a row after "?"');
  }

  private bang(): Command {
    // No command starts with a digit, so one here can only belong to a setter.
    if (isDigit(this.peek())) return { type: 'setCell', cell: this.cell(), letter: this.colour() };
    const afterBang = this.position;
    if (this.accept('s') && isDigit(this.peek())) {
      return { type: 'setScore', score: this.number('a score', Number.MAX_SAFE_INTEGER) };
    }
    this.position = afterBang;
    return { type: 'startButton' };
  }

  private letter(): Command {
    const symbol = this.peek();
    let command: Command;
    if (isPlain(symbol)) command = { type: plainCommands[symbol] };
    else if (isPieceName(symbol)) command = { type: 'spawn', piece: symbol };
    else if (isSteeringKey(symbol)) command = { type: 'steer', key: symbol };
    else throw this.expected('a command');
    this.position++;
    return command;
  }

  private cell(): Cell {
    const column = this.number('a column', matrixWidth - 1);
    return [this.number('a row', matrixHeight - 1), column];
  }

  private number(what: string, largest: number): number {
    const wanted = `${what} from 0 to ${largest}`;
    if (!isDigit(this.peek())) throw this.expected(wanted);
    const first = this.position;
    while (isDigit(this.symbols[this.position])) this.position++;
    const digits = this.symbols.slice(first, this.position).join('');
    if (Number(digits) <= largest) return Number(digits);
    const shown = digits.length > 20 ? `${digits.slice(0, 20)}…` : digits;
    throw new SyntaxFault(`Expected ${wanted}, but found ${shown}.`, first + 1);
  }

  private colour(): string {
    const letter = letterOfColour(this.peek());
    if (!letter) throw this.expected(`a cell (one of ${colourList})`);
    this.position++;
    return letter;
  }

  /** Skips spaces. It gives '' at the end of the line. */
  private peek(): string {
    while (this.symbols.at(this.position)?.trim() === '') this.position++;
    return this.symbols.at(this.position) ?? '';
  }

  private accept(symbol: string): boolean {
    if (this.peek() !== symbol) return false;
    this.position++;
    return true;
  }

  private expected(what: string): SyntaxFault {
    const symbol = this.peek();
    const found = symbol === '' ? 'the line ends' : `found ${JSON.stringify(symbol)}`;
    return new SyntaxFault(`Expected ${what}, but ${found}.`, this.position + 1);
  }
}
