/**
 * Decides every queue of a pattern, one at a time, and keeps only the totals and the first few. The
 * queues share one graph of boards and the verdicts of their common endings. A queue is first matched
 * against the orders of pieces that have won before, then against recent solutions in other orders.
 */
import { z } from 'zod';
import { Budget } from '../../../kit/budget.ts';
import { unattended, type Control } from '../../../kit/control.ts';
import { InputError } from '../../../kit/errors.ts';
import type { Task } from '../../../kit/kind.ts';
import { figure } from '../../../kit/words.ts';
import type { StackLevel } from '../level.ts';
import { start } from '../moves.ts';
import type { QueueReport } from '../types.ts';
import { safeHeight, type Board } from './boards.ts';
import { Tally } from './count.ts';
import { Pattern } from './pattern.ts';
import { Reordering } from './reorder.ts';
import { Search, type Play } from './search.ts';
import { rowsOf } from './shapes.ts';
import { defaultBudget, firstSolution, stepsPerCheckpoint } from './solve.ts';
import { indexOfPiece, type Supply } from './supplies.ts';
import { WinningOrders } from './winning-orders.ts';

const input = z.object({
  pattern: z.string(),
  /** Counts the solutions of the queues that are listed. `single` lists only those with one. */
  counts: z.enum(['all', 'single']).optional(),
});

const listedQueues = 300;
const queuesPerReport = 256;
const stepsPerQueue = 10 * defaultBudget;
const stepsBeforeReordering = 100;
const mostReorderings = 300;
/** Past either of these, what was learnt is dropped, which bounds the memory in use. */
const [mostSupplies, mostInterims] = [100_000, 60_000];
const [mostCounted, stepsAfterTwo] = [100, 5000];

export function exploreQueues(
  level: StackLevel,
  text: string,
  control: Control = unattended,
  counts?: 'all' | 'single',
): QueueReport {
  const pattern = new Pattern(text);
  const { total } = pattern;
  const report: QueueReport = {
    solved: 0,
    total,
    solvable: [],
    unsolvable: [],
    ...(counts && { counts: [] }),
  };
  const orders = new WinningOrders(level);
  let explorer = new Explorer(level, pattern.longest, orders, control);
  let done = 0;
  for (const queue of pattern.queues()) {
    if (done % queuesPerReport === 0) {
      control.checkpoint();
      control.report({
        done,
        total,
        note: `${figure(report.solved)} of ${figure(done)} succeed so far`,
      });
    }
    done++;
    if (explorer.isFull) explorer = new Explorer(level, pattern.longest, orders, control);
    if (!explorer.isSolvable(queue)) {
      if (report.unsolvable.length < listedQueues) report.unsolvable.push(queue);
      continue;
    }
    report.solved++;
    if (report.solvable.length >= listedQueues) continue;
    const found = counts && explorer.count(queue, counts === 'single' ? 2 : mostCounted);
    if (counts === 'single' && !(found?.exact && found.count === 1)) continue;
    report.solvable.push(queue);
    if (found) report.counts?.push(found);
  }
  return report;
}

class Explorer {
  private readonly budget: Budget;
  private readonly search: Search;
  private readonly starts: Board[];
  private readonly held: string;
  private readonly hold: boolean;
  /** Nothing with blocks in the spawn area, where it also matters which pieces appear only to be held. */
  private readonly orders: WinningOrders | undefined;
  /** The one that last served comes first. */
  private recent: Reordering[] = [];

  constructor(level: StackLevel, pieces: number, orders: WinningOrders, control: Control) {
    const state = start(level);
    this.budget = new Budget(Infinity, control, stepsPerCheckpoint);
    this.search = new Search(level, state, this.budget);
    this.held = level.held ?? '';
    this.hold = level.hold;
    this.starts = this.search.boards.startsOf(pieces + this.held.length);
    this.orders = rowsOf(state.matrix).length > safeHeight ? undefined : orders;
  }

  get isFull(): boolean {
    return this.search.supplies.size > mostSupplies;
  }

  isSolvable(queue: string): boolean {
    if (this.orders?.hasOneFor(queue)) return true;
    const { search, starts, budget } = this;
    const supply = this.supplyFor(queue);
    let plays = budget.within(stepsBeforeReordering, () => search.solutionOf(starts, supply));
    if (plays === undefined)
      plays =
        budget.within(defaultBudget, () => this.reordered(supply)) ?? this.searched(queue, supply);
    if (plays) this.orders?.add(plays);
    return plays !== null;
  }

  count(queue: string, stopAt: number): { count: number; exact: boolean } {
    const { search, starts, budget } = this;
    const tally = new Tally(search, budget, stopAt);
    tally.onCount = (count) => count === 2 && budget.allow(stepsAfterTwo);
    const exact = budget.within(defaultBudget / 20, () =>
      tally.countFrom(starts, search.supplies.of(queue, this.held)),
    );
    return { count: Math.max(1, tally.count), exact: exact ?? false };
  }

  /** Queues that differ only in the order of their first two pieces are one, if either may be held. */
  private supplyFor(queue: string): Supply {
    const { supplies } = this.search;
    if (!this.orders || !this.hold || this.held !== '' || queue.length < 2)
      return supplies.of(queue, this.held);
    const isInOrder = indexOfPiece(queue[0]) <= indexOfPiece(queue[1]);
    return isInOrder
      ? supplies.of(queue.slice(1), queue[0])
      : supplies.of(queue[0] + queue.slice(2), queue[1]);
  }

  private reordered(supply: Supply): Play[] | undefined {
    const { recent } = this;
    for (let index = 0; index < recent.length; index++) {
      const plays = recent[index].playsFor(supply);
      if (!plays) continue;
      recent.unshift(...recent.splice(index, 1));
      return plays;
    }
    return undefined;
  }

  private searched(queue: string, supply: Supply): Play[] | null {
    const plays = firstSolution(this.search, this.starts, supply, this.budget, stepsPerQueue);
    if (plays === undefined) {
      throw new InputError(
        `The queue ${queue} is too hard to decide. Use fewer pieces, or fill more of the field.`,
      );
    }
    if (plays) {
      let interims = 0;
      const kept = this.recent.filter(
        ({ size }, index) => index < mostReorderings && (interims += size) < mostInterims,
      );
      this.recent = [new Reordering(this.search, plays, plays[0].board), ...kept];
    }
    return plays;
  }
}

export const queuesTask: Task<StackLevel, z.infer<typeof input>, QueueReport> = {
  input,
  run: (level, { pattern, counts }, control) => exploreQueues(level, pattern, control, counts),
};
