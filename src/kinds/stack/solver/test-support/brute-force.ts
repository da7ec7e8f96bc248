/** Slow answers that use nothing but the rules of play. */
import { emptyRow, type StackLevel } from '../../level.ts';
import { lock, steer } from '../../matrix.ts';
import { apply, isSolved, start } from '../../moves.ts';
import { cellsOf, matrixHeight, type Block } from '../../pieces.ts';
import type { StackState } from '../../types.ts';
import { routeTo, type Placement, type Position } from '../solve.ts';

export function positionOf(level: StackLevel): Position {
  const { queue, hold, goal } = level;
  const { matrix, lines } = start(level);
  return { matrix, queue, held: null, hold, canHold: hold, goal, lines, placed: 0 };
}

export function replaysToGoal(level: StackLevel, solution: readonly Placement[]): boolean {
  const end = solution.reduce((state, { block, isHeld }) => {
    const keys = (isHeld ? 'h' : '') + routeTo(state.matrix, block).keys;
    return apply(level, state, { keys });
  }, start(level));
  return end.placed === solution.length && isSolved(level, end);
}

/** By the cells that they cover. */
export function restingPlaces(matrix: string[], spawn: Block): Map<string, Block> {
  const nameOf = ({ rotation, row, column }: Block): string => `${rotation},${row},${column}`;
  const reached = new Map([[nameOf(spawn), spawn]]);
  const places = new Map<string, Block>();
  for (const block of reached.values()) {
    for (const key of ['<', '>', 'v', '(', ')'] as const) {
      const moved = steer(matrix, block, key);
      if (!reached.has(nameOf(moved))) reached.set(nameOf(moved), moved);
      if (key === 'v' && moved.row === block.row) places.set(cellsOf(block).join(';'), block);
    }
  }
  return places;
}

/** Each solution is a list of the ways to play it. */
export function solutionsByBruteForce(level: StackLevel): Placement[][][] {
  const solutions = new Map<string, Placement[][]>();
  const mostRows = (level.goal.type === 'clear' && level.goal.lines) || Infinity;
  const placesByBoard = new Map<string, Block[]>();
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
      const { matrix, active } = ready;
      if (!active) continue;
      const key = active.piece + matrix.join('').replace(/[^_]/g, 'X');
      const places = placesByBoard.get(key) ?? [...restingPlaces(matrix, active).values()];
      placesByBoard.set(key, places);
      for (const block of places) {
        const locked = lock(matrix, block);
        if (state.lines + locked.filter((row) => row !== emptyRow).length > mostRows) continue;
        const kept = rowNames.filter((_, row) => locked[row].includes('_'));
        const top = Math.min(...rowNames) - (matrixHeight - kept.length);
        const added = Array.from({ length: matrixHeight - kept.length }, (_, row) => top + row);
        const cells = cellsOf(block).map(([row, column]) => [rowNames[row], column]);
        const next = apply(level, { ...ready, active: block }, { keys: 'V' });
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
