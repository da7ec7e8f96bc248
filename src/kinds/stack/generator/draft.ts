/** A level in the making, which always has a solution that uses every piece. */
import { errorsOf } from '../../../kit/analysis.ts';
import type { Control } from '../../../kit/control.ts';
import type { Draft, Measure } from '../../../kit/design/search.ts';
import { cellsWhere } from '../../../kit/grid.ts';
import type { Random } from '../../../kit/random.ts';
import { inspect } from '../findings/inspect.ts';
import { matrixOf, paintedField, pieceCountOf, type StackLevel } from '../level.ts';
import { matrixHeight, matrixWidth, pieceNames } from '../pieces.ts';
import { ratingOf, usesIn } from '../rating/rating.ts';
import { solve } from '../solver/solve.ts';
import { playedOut } from '../walk.ts';
import { isGrounded } from './carve.ts';
import { limitsOf, type Solved } from './fresh.ts';

const mostCounted = 30;
/** Most changes leave no solution, which takes far longer to prove than one takes to find. */
const stepsPerChange = 20_000;

/** What all the drafts of one request share. */
export interface Workbench {
  /** Whether a level keeps the locks and the symmetry. */
  isAllowed(level: StackLevel): boolean;
  mostSolutions: number;
  random: Random;
  control: Control;
}

export class StackDraft implements Draft<StackLevel> {
  private readonly bench: Workbench;
  private readonly solved: Solved;

  constructor(bench: Workbench, solved: Solved) {
    this.bench = bench;
    this.solved = solved;
  }

  static of(bench: Workbench, level: StackLevel): StackDraft | undefined {
    if (!bench.isAllowed(level) || errorsOf({ findings: inspect(level) })[0]) return undefined;
    const { solution } = solve(level, {
      budget: stepsPerChange,
      control: bench.control,
      plainest: true,
    });
    const usesAll = solution?.length === pieceCountOf(level);
    return usesAll ? new StackDraft(bench, { level, solution }) : undefined;
  }

  measure(): Measure {
    const { mostSolutions, control } = this.bench;
    const { level, solution } = this.solved;
    const { count, exact } =
      mostSolutions === Infinity
        ? { count: 1, exact: true }
        : solve(level, {
            ...limitsOf(control),
            stopAt: Math.min(mostCounted, 4 * mostSolutions + 8),
          });
    return {
      flaws: 0,
      shortfall: Math.log2(Math.max((exact ? count : 2 * mostCounted) / mostSolutions, 1)) / 10,
      uses: () => usesIn(playedOut(level, solution)),
      rating: () => ratingOf(level, solution, control).rating,
    };
  }

  changed(): StackDraft | undefined {
    const { level } = this.solved;
    const { random } = this.bench;
    const queue = [...level.queue];
    const [one, other] = [0, 1].map(() => random.below(Math.max(queue.length, 1)));
    const changes: (() => Partial<StackLevel>)[] = [
      () => ({ queue: queue.with(one, queue[other]).with(other, queue[one]).join('') }),
      () => ({ queue: queue.with(one, random.pick(pieceNames)).join('') }),
      () => ({ hold: level.held !== undefined || !level.hold }),
      () => ({ field: this.reshapedField() }),
      () => ({ field: this.reshapedField() }),
    ];
    const changed = { ...level, ...random.pick(changes.slice(queue[0] ? 0 : 2))() };
    const isNew = JSON.stringify(changed) !== JSON.stringify(level);
    return isNew ? StackDraft.of(this.bench, changed) : undefined;
  }

  finish(): StackLevel {
    return this.solved.level;
  }

  /** Fills a cell at the edge of the gaps, and opens another. A clear needs both, to keep its count. */
  private reshapedField(): string[] {
    const { level } = this.solved;
    const { random } = this.bench;
    const matrix = matrixOf(level.field);
    const top = matrixHeight - level.field.length;
    const isGap = (row: number, column: number): boolean => matrix[row]?.[column] === '_';
    const edge = cellsWhere(matrix, (_, row, column) => {
      const sides = [
        [row - 1, column],
        [row + 1, column],
        [row, column - 1],
        [row, column + 1],
      ];
      return row >= top && sides.some(([y, x]) => isGap(y, x) !== isGap(row, column));
    });
    let { field } = level;
    const ways = level.goal.type === 'clear' ? [true, false] : [random.below(2) === 0];
    for (const opens of ways) {
      const cells = edge.filter((cell) => isGap(...cell) !== opens);
      if (cells.length > 0) field = paintedField(field, [random.pick(cells)], opens ? '_' : 'X');
    }
    const hasFullRow = field.some((row) => row.replaceAll('_', '').length === matrixWidth);
    return isGrounded(field) && !hasFullRow ? field : level.field;
  }
}
