import { describeCell, type Cell } from '../../kit/cell.ts';
import { counted } from '../../kit/words.ts';
import type { TentsLevel } from './level.ts';

/**
 * Why `solution` does not solve `level`. It deliberately shares no logic with the solver, the
 * walk or the findings, so that a fault in one of them cannot vouch for itself.
 */
export function checkSolution(level: TentsLevel, solution: unknown): string[] {
  const { grid, rowClues, colClues } = level;
  const width = grid[0].length;
  const isRow = (row: unknown): boolean =>
    typeof row === 'string' && row.length === width && /^[RTG]*$/.test(row);
  if (!Array.isArray(solution) || solution.length !== grid.length || ![...solution].every(isRow)) {
    return [
      `A solution must be ${counted(grid.length, 'row')} of ${counted(width, 'letter')}, each R, T or G.`,
    ];
  }
  const rows: string[] = solution;
  const faults: string[] = [];
  const tents: Cell[] = [];
  let trees = 0;
  for (let row = 0; row < grid.length; row++) {
    for (let column = 0; column < width; column++) {
      const [given, found] = [grid[row][column], rows[row][column]];
      if (given === 'X' ? found === 'R' : found !== given) {
        faults.push(`The solution changes the level at ${describeCell([row, column])}.`);
      }
      if (found === 'R') trees++;
      if (found === 'T') tents.push([row, column]);
    }
  }
  for (const [row, column] of tents) {
    const below = rows[row + 1]?.slice(Math.max(column - 1, 0), column + 2) ?? '';
    if (rows[row][column + 1] === 'T' || below.includes('T')) {
      faults.push(`The tent at ${describeCell([row, column])} touches another.`);
    }
  }
  [rowClues, colClues].forEach((clues, axis) => {
    clues.forEach((clue, index) => {
      const found = tents.filter((cell) => cell[axis] === index).length;
      if (clue === null || clue === found) return;
      const line = `${axis === 0 ? 'Row' : 'Column'} ${index + 1}`;
      faults.push(`${line} has ${counted(found, 'tent')}, but its clue is ${clue}.`);
    });
  });
  if (tents.length !== trees) {
    faults.push(`The solution has ${counted(tents.length, 'tent')} for ${counted(trees, 'tree')}.`);
  } else if (faults.length === 0 && !canPair(rows, tents)) {
    faults.push('The tents and trees cannot be paired one to one.');
  }
  return faults;
}

function canPair(rows: readonly string[], tents: readonly Cell[]): boolean {
  const tentOfTree = new Map<string, Cell>();
  const findTree = ([row, column]: Cell, tried: Set<string>): boolean => {
    const beside: Cell[] = [
      [row - 1, column],
      [row, column - 1],
      [row, column + 1],
      [row + 1, column],
    ];
    for (const place of beside) {
      const key = place.join();
      if (rows[place[0]]?.[place[1]] !== 'R' || tried.has(key)) continue;
      tried.add(key);
      const rival = tentOfTree.get(key);
      if (rival && !findTree(rival, tried)) continue;
      tentOfTree.set(key, [row, column]);
      return true;
    }
    return false;
  };
  return tents.every((tent) => findTree(tent, new Set()));
}
