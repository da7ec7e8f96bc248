import { matrixHeight } from '../pieces.ts';
import { after, newGame, outputOf, type Game } from './game.ts';
import { parseLine, parseRow, SyntaxFault, type Command } from './parser.ts';

export interface Reply {
  output: string[];
  /** Each starts with its line and column. */
  errors: string[];
}

export interface SessionView extends Pick<Game, 'matrix' | 'active' | 'score' | 'lines'> {
  screen: Game['screen'] | 'over';
}

/** A `g` that is still reading its rows. */
interface Given {
  line: number;
  /** `null` for a row with a fault. */
  rows: (string | null)[];
  /** What followed it on its line, which runs once the rows are in. */
  waiting: Command[];
}

/** One run of the protocol, fed a line at a time. A line with a fault is not run at all. */
export class Session {
  private game = newGame();
  private line = 0;
  private given: Given | null = null;
  private isQuit = false;

  get hasQuit(): boolean {
    return this.isQuit;
  }

  /** How many more lines will be read as rows of a matrix rather than as commands. */
  get rowsAwaited(): number {
    return this.given ? matrixHeight - this.given.rows.length : 0;
  }

  feed(line: string): Reply {
    const reply: Reply = { output: [], errors: [] };
    if (this.isQuit) return reply;
    this.line++;
    if (this.given) this.takeRow(this.given, line, reply);
    else this.run(this.parsed(parseLine, line, reply) ?? [], reply);
    return reply;
  }

  /** The errors that are due if the input ends here. */
  end(): string[] {
    if (!this.given) return [];
    const { line, rows } = this.given;
    const cause = `The "g" on line ${line} got ${rows.length} of its ${matrixHeight} rows.`;
    return [`line ${this.line + 1}, column 1: ${cause}`];
  }

  view(): SessionView {
    const { isOver, screen, matrix, active, score, lines } = this.game;
    return { matrix, active, score, lines, screen: isOver && screen === 'play' ? 'over' : screen };
  }

  private run(commands: Command[], reply: Reply): void {
    for (const [index, command] of commands.entries()) {
      if (command.type === 'quit') {
        this.isQuit = true;
        return;
      }
      if (command.type === 'given') {
        this.given = { line: this.line, rows: [], waiting: commands.slice(index + 1) };
        return;
      }
      reply.output.push(...outputOf(this.game, command));
      this.game = after(this.game, command);
    }
  }

  /** A bad row still counts as one, or the rows after it would be run as commands. */
  private takeRow({ rows, waiting }: Given, line: string, reply: Reply): void {
    // No row holds a `q`, and a matrix that was cut short must not keep the program alive.
    if (line.trim() === 'q') {
      this.line--;
      reply.errors.push(...this.end());
      this.given = null;
      this.isQuit = true;
      return;
    }
    rows.push(this.parsed(parseRow, line, reply));
    if (rows.length < matrixHeight) return;
    this.given = null;
    if (rows.every((row) => row !== null)) this.game = { ...this.game, matrix: rows };
    this.run(waiting, reply);
  }

  private parsed<T>(parse: (text: string) => T, line: string, reply: Reply): T | null {
    try {
      return parse(line);
    } catch (error) {
      if (!(error instanceof SyntaxFault)) throw error;
      reply.errors.push(`line ${this.line}, column ${error.column}: ${error.message}`);
      return null;
    }
  }
}
