/** Finds a queue that solves a field, with the pieces of the locked places where they are. */
import { sumOf } from '../../../kit/collections.ts';
import type { Control } from '../../../kit/control.ts';
import type { Random } from '../../../kit/random.ts';
import { cellsNeeded, pieceSize } from '../demand.ts';
import { matrixOf, type StackLevel } from '../level.ts';
import { clearRows, lock } from '../matrix.ts';
import { matrixHeight, matrixWidth, pieceNames, type PieceName } from '../pieces.ts';
import { rulesOf } from '../rules.ts';
import { placesFor } from '../solver/routes.ts';

/** For each piece of the queue. */
const boardsPerSearch = 40;

/** Dealt from bags. A spin gets its T, last unless one is locked. */
export function randomQueue(
  { goal }: StackLevel,
  count: number,
  locked: ReadonlyMap<number, PieceName>,
  random: Random,
): string {
  const bags = Array.from({ length: Math.ceil(count / 7) }, () => random.shuffled(pieceNames));
  const queue = bags
    .flat()
    .map((piece, at) => locked.get(at) ?? piece)
    .slice(0, count);
  const last = queue.findLastIndex((_, at) => !locked.has(at));
  if (goal.type === 'spin' && !queue.includes('T') && last >= 0) queue[last] = 'T';
  return queue.join('');
}

/** For a clear, few random queues work. So it plays any piece it likes, depth first and tidiest first. */
export function clearingQueue(
  level: StackLevel,
  count: number,
  locked: ReadonlyMap<number, PieceName>,
  random: Random,
  control: Control,
): string | undefined {
  const start = matrixOf(level.field);
  const filled = start.join('').replaceAll('_', '').length;
  const lines = (filled + pieceSize * count) / matrixWidth;
  const goal = { type: 'clear', lines } as const;
  let boards = 0;
  const play = (matrix: string[], cleared: number, queue: string): string | undefined => {
    if (queue.length === count) return cleared === lines ? queue : undefined;
    if (++boards > boardsPerSearch * count) return undefined;
    control.checkpoint();
    const wanted = locked.get(queue.length);
    const options = (wanted ? [wanted] : pieceNames)
      .flatMap((piece) => placesFor(matrix, piece, rulesOf(level)))
      .flatMap((block) => {
        const next = clearRows(lock(matrix, block));
        const total = cleared + next.cleared;
        const rows = next.matrix.slice(matrixHeight - (lines - total));
        if (cellsNeeded(next.matrix, goal, total) === Infinity || !isFillable(rows)) return [];
        const repeats = queue.slice(-2).includes(block.piece) ? 3 : 0;
        return { ...next, total, block, rank: 4 * coveredIn(rows) + repeats + random.below(3) };
      });
    for (const { matrix: next, total, block } of options.sort((a, b) => a.rank - b.rank)) {
      const found = play(next, total, queue + block.piece);
      if (found) return found;
    }
    return undefined;
  };
  return Number.isInteger(lines) && lines <= matrixHeight ? play(start, 0, '') : undefined;
}

/** Where no row joins two columns, the gaps on each side must make whole pieces. */
function isFillable(rows: readonly string[]): boolean {
  for (let column = 0, gaps = 0; column < matrixWidth; column++) {
    gaps += rows.filter((row) => row[column] === '_').length;
    const isWall = !rows.some((row) => row.startsWith('__', column));
    if (isWall && gaps % pieceSize !== 0) return false;
  }
  return true;
}

function coveredIn(rows: readonly string[]): number {
  const covered = rows
    .slice(1)
    .map((row, above) =>
      [...row].filter((letter, column) => letter === '_' && rows[above][column] !== '_'),
    );
  return sumOf(covered.map(({ length }) => length));
}
