/** Slow answers that use nothing but the rules of play. */
import type { StackLevel } from '../../level.ts';
import { drop, lock } from '../../matrix.ts';
import { apply, isSolved, start } from '../../moves.ts';
import { cellsOf, emptyRow, matrixHeight, type Block } from '../../pieces.ts';
import type { Turned } from '../../spin.ts';
import type { Placement, StackState } from '../../types.ts';
import { playedOut } from '../../walk.ts';

export function replaysToGoal(level: StackLevel, solution: readonly Placement[]): boolean {
  const end = playedOut(level, solution).at(-1)?.after ?? start(level);
  return end.placed === solution.length && isSolved(level, end);
}

/** Each state from which a drop locks the active piece differently, by its cells and its spin. */
export function waysToLock(level: StackLevel, state: StackState): Map<string, StackState> {
  const placeOf = ({ rotation, row, column }: Block, turned: Turned): number =>
    ((32 * row + column) * 4 + rotation) * 3 + [null, 'near', 'far'].indexOf(turned);
  const reached = [state];
  const seen = new Set<number>();
  const ways = new Map<string, StackState>();
  for (const now of reached) {
    if (!now.active) continue;
    let canDescend = false;
    for (const keys of '<>v()f') {
      const next = apply(level, now, { keys });
      if (next === now || !next.active) continue;
      canDescend ||= keys === 'v';
      const place = placeOf(next.active, next.turned);
      if (!seen.has(place)) reached.push(next);
      seen.add(place);
    }
    // A drop from here would lock the piece just as one from the row below does.
    if (canDescend) continue;
    const cells = cellsOf(drop(now.matrix, now.active)).join(';');
    const spin =
      level.goal.type === 'spin' && now.turned ? apply(level, now, { keys: 'V' }).last.spin : null;
    ways.set(cells + (spin ?? ''), now);
  }
  // Where several routes spin a T into one place, the best counts.
  return new Map(
    [...ways].filter(
      ([name]) => !(name.endsWith('mini') && ways.has(name.replace('mini', 'regular'))),
    ),
  );
}

/** Each solution is a list of the ways to play it. */
export function solutionsByBruteForce(level: StackLevel): Placement[][][] {
  const solutions = new Map<string, Placement[][]>();
  const mostRows = (level.goal.type === 'clear' && level.goal.lines) || Infinity;
  const waysByBoard = new Map<string, StackState[]>();
  const visit = (
    state: StackState,
    rowNames: number[],
    placed: string[],
    way: Placement[],
  ): void => {
    if (isSolved(level, state)) {
      const name = placed.toSorted().join(' ');
      solutions.set(name, [...(solutions.get(name) ?? []), way]);
    }
    for (const ready of new Set([state, apply(level, state, { keys: 'h' })])) {
      const { matrix } = ready;
      if (!ready.active) continue;
      const key = ready.active.piece + matrix.join('').replace(/[^_]/g, 'X');
      const ways = waysByBoard.get(key) ?? [...waysToLock(level, ready).values()];
      waysByBoard.set(key, ways);
      for (const { active, turned } of ways) {
        const block = drop(matrix, active!);
        const locked = lock(matrix, block);
        if (state.lines + locked.filter((row) => row !== emptyRow).length > mostRows) continue;
        const kept = rowNames.filter((_, row) => locked[row].includes('_'));
        const top = Math.min(...rowNames) - (matrixHeight - kept.length);
        const added = Array.from({ length: matrixHeight - kept.length }, (_, row) => top + row);
        const cells = cellsOf(block).map(([row, column]) => [rowNames[row], column]);
        const next = apply(level, { ...ready, active, turned }, { keys: 'V' });
        visit(
          next,
          [...added, ...kept],
          [...placed, block.piece + cells.join(';')],
          [...way, { block, isHeld: ready !== state }],
        );
      }
    }
  };
  const rowNames = Array.from({ length: matrixHeight }, (_, row) => row);
  visit(start(level), rowNames, [], []);
  return [...solutions.values()];
}
