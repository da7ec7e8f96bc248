/**
 * Decides every queue of a pattern. The queues share one graph of boards and the verdicts of their
 * common endings. And as hold lets many queues deal their pieces in one order, a queue is first
 * matched against the orders that have won before.
 */
import { z } from 'zod';
import { Budget } from '../../../kit/budget.ts';
import { unattended, type Control } from '../../../kit/control.ts';
import { InputError } from '../../../kit/errors.ts';
import type { Task } from '../../../kit/kind.ts';
import { counted } from '../../../kit/words.ts';
import type { StackLevel } from '../level.ts';
import { start } from '../moves.ts';
import type { QueueReport } from '../types.ts';
import { Boards, safeHeight, type Board } from './boards.ts';
import { Pattern } from './pattern.ts';
import { Search } from './search.ts';
import { rowsOf, type Rows } from './shapes.ts';
import { defaultBudget, stepsPerCheckpoint } from './solve.ts';
import type { Supply } from './supplies.ts';

const listedQueues = 300;
const queuesPerReport = 64;
const stepsPerQueue = 2 * defaultBudget;
/** What was learnt is dropped after this many steps, which bounds the memory in use. */
const stepsRemembered = 4 * defaultBudget;

/** A tree of the orders of pieces that win. */
interface Orders {
  isWin: boolean;
  byPiece: (Orders | undefined)[];
}

export function exploreQueues(
  level: StackLevel,
  pattern: string,
  control: Control = unattended,
): QueueReport {
  const parsed = new Pattern(pattern);
  const queues = [...parsed.queues()];
  const report: QueueReport = { solved: 0, total: queues.length, solvable: [], unsolvable: [] };
  const orders: Orders = { isWin: false, byPiece: [] };
  const newExplorer = (): Explorer => new Explorer(level, parsed.longest, orders, control);
  let explorer = newExplorer();
  queues.forEach((queue, done) => {
    if (done % queuesPerReport === 0) {
      control.checkpoint();
      const note = `${counted(report.solved, 'solvable queue')} so far`;
      control.report({ done, total: queues.length, note });
    }
    if (explorer.budget.spent > stepsRemembered) explorer = newExplorer();
    const isSolvable = explorer.isSolvable(queue);
    if (isSolvable) report.solved++;
    const list = isSolvable ? report.solvable : report.unsolvable;
    if (list.length < listedQueues) list.push(queue);
  });
  return report;
}

class Explorer {
  readonly budget: Budget;
  private readonly rows: Rows;
  private readonly search: Search;
  private readonly starts: Board[];
  private readonly orders: Orders;

  constructor(level: StackLevel, pieces: number, orders: Orders, control: Control) {
    this.budget = new Budget(Infinity, control, stepsPerCheckpoint);
    const { matrix, lines } = start(level);
    this.rows = rowsOf(matrix);
    const boards = new Boards(level.goal, this.budget);
    this.search = new Search(boards, this.budget, level.hold);
    this.starts = boards.startsOf(this.rows, lines, pieces);
    this.orders = orders;
  }

  isSolvable(queue: string): boolean {
    const supply = this.search.supplies.of(queue, '');
    // With blocks in the spawn area, it also matters which pieces appear only to be held.
    if (this.rows.length <= safeHeight && this.canDeal(supply, this.orders)) return true;
    const plays = this.budget.within(stepsPerQueue, () =>
      this.search.solutionOf(this.starts, supply),
    );
    if (plays === undefined) {
      throw new InputError(
        `The queue ${queue} is too hard to decide. Use fewer pieces, or fill more of the field.`,
      );
    }
    if (plays === null) return false;
    let orders = this.orders;
    for (const { deal } of plays) {
      orders = orders.byPiece[deal.piece] ??= { isWin: false, byPiece: [] };
    }
    orders.isWin = true;
    return true;
  }

  private canDeal(supply: Supply, orders: Orders, tried = new Set<Orders>()): boolean {
    if (orders.isWin) return true;
    // The pieces dealt so far settle which are left, so a second visit would fail as the first did.
    if (tried.has(orders)) return false;
    tried.add(orders);
    return this.search.supplies.dealsOf(supply).some(({ piece, rest }) => {
      const next = orders.byPiece[piece];
      return next !== undefined && this.canDeal(rest, next, tried);
    });
  }
}

export const queuesTask: Task<StackLevel, { pattern: string }, QueueReport> = {
  input: z.object({ pattern: z.string() }),
  run: (level, { pattern }, control) => exploreQueues(level, pattern, control),
};
