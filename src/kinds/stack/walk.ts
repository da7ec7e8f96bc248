/** Tells a solution piece by piece. */
import type { Cell } from '../../kit/cell.ts';
import { capitalised, listed } from '../../kit/words.ts';
import { cellsNeeded, gapsIn, pieceSize } from './demand.ts';
import type { StackLevel } from './level.ts';
import { placeOf, rowNumber } from './matrix.ts';
import { apply, start } from './moves.ts';
import { cellsOf, matrixWidth, pieceNames } from './pieces.ts';
import { placementsOf, routeTo, type Placement } from './solver/solve.ts';
import type { Need, StackState, StackStep } from './types.ts';

const means: Partial<Record<Need, string>> = {
  tuck: 'with a tuck after a soft drop',
  kick: 'with a kick',
};

export function walkOf(level: StackLevel, solution: readonly Placement[]): StackStep[] {
  let state = start(level);
  return solution.map((placement) => {
    const step = stepOf(level, state, placement);
    state = apply(level, state, step.move);
    return step;
  });
}

/** The protocol has no hold, so a script names each piece as it is played. */
export function scriptOf(level: StackLevel, walk: readonly StackStep[]): string {
  const opening = start(level).lines > 0 ? 's' : '';
  return opening + walk.map(({ piece, move }) => `${piece}${move.keys.replace('h', '')}s`).join('');
}

export function stepOf(
  level: StackLevel,
  state: StackState,
  { block, isHeld }: Placement,
): StackStep {
  const { piece } = block;
  const route = routeTo(state.matrix, block);
  const needs: Need[] = isHeld ? ['hold', ...route.needs] : [...route.needs];
  const cells = cellsOf(block);
  return {
    rule: 'place',
    name: `${piece} piece`,
    text: describePlacement(state, piece, cells, needs),
    choices: Math.max(choicesAt(level, state), 1),
    cells,
    because: [],
    move: { keys: (isHeld ? 'h' : '') + route.keys },
    piece,
    needs,
  };
}

export function describePlacement(
  { matrix, active }: StackState,
  piece: string,
  cells: readonly Cell[],
  needs: readonly Need[],
): string {
  const opening = needs.includes('hold') ? `hold the ${active?.piece}, then ` : '';
  const ways = needs.flatMap((need) => means[need] ?? []);
  const action = `${ways.length > 0 ? 'put' : 'drop'} the ${piece} into ${placeOf(cells)}`;
  const full = gapsAfter(matrix.map(gapsIn), cells)
    .flatMap((gaps, row) => (gaps === 0 ? [rowNumber(row)] : []))
    .reverse();
  const clears =
    full.length > 0 ? ` That clears ${full.length > 1 ? 'rows' : 'row'} ${listed(full)}.` : '';
  return `${capitalised(opening + [action, ...ways.slice(-1)].join(', '))}.${clears}`;
}

function gapsAfter(gaps: readonly number[], cells: readonly Cell[]): number[] {
  const after = [...gaps];
  for (const [row] of cells) after[row]--;
  return after;
}

/** The reachable placements after which the other pieces still have enough cells for the goal. */
function choicesAt({ hold, goal }: StackLevel, state: StackState): number {
  const { matrix, active, held, queue, canHold, lines } = state;
  const inHand = [active?.piece ?? '', held ?? '', queue].join('');
  const playable = new Set(inHand.slice(0, hold && canHold ? 2 : 1));
  const supply = pieceSize * (inHand.length - 1);
  const gaps = matrix.map(gapsIn);
  const isHopeful = (cells: Cell[]): boolean => {
    const after = gapsAfter(gaps, cells);
    const left = after.filter((count) => count > 0 && count < matrixWidth);
    const cleared = lines + after.filter((count) => count === 0).length;
    return cellsNeeded(left, goal, cleared) <= supply;
  };
  return pieceNames
    .filter((piece) => playable.has(piece))
    .flatMap((piece) => placementsOf(matrix, piece))
    .filter((block) => isHopeful(cellsOf(block))).length;
}
