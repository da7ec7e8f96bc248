/** Tells a solution piece by piece. */
import type { Cell } from '../../kit/cell.ts';
import { capitalised, listed } from '../../kit/words.ts';
import { cellsNeeded, pieceSize } from './demand.ts';
import { matrixOf, type StackLevel } from './level.ts';
import { clearRows, lock, placeOf, rowNumber } from './matrix.ts';
import { apply, start } from './moves.ts';
import { cellsOf, pieceNames, type Block } from './pieces.ts';
import { rulesOf } from './rules.ts';
import { placesFor, routeTo } from './solver/routes.ts';
import { lastSpinOf } from './spin.ts';
import type { Need, Placement, StackState, StackStep } from './types.ts';

/** A placement with the keys that make it. */
export interface Played extends Pick<
  StackStep,
  'piece' | 'cells' | 'startCells' | 'move' | 'needs'
> {
  block: Block;
  before: StackState;
  after: StackState;
  /** The rows that it clears, as they were numbered at the start. */
  clears: number[];
}

const means: Partial<Record<Need, string>> = {
  tuck: 'with a tuck after a soft drop',
  kick: 'with a kick',
  'half-turn': 'with a half turn',
};

export function playedOut(level: StackLevel, solution: readonly Placement[]): Played[] {
  let state = start(level);
  let origins = originsAfter(matrixOf(level.field));
  return solution.map((placement) => {
    const played = play(level, state, placement, origins);
    origins = originsAfter(lock(state.matrix, placement.block), origins);
    state = played.after;
    return played;
  });
}

/** The row in which each row began, once the full ones have gone. Those that come in began above the matrix. */
function originsAfter(matrix: readonly string[], origins = matrix.map((_, row) => row)): number[] {
  const kept = origins.filter((_, row) => matrix[row].includes('_'));
  const cleared = origins.length - kept.length;
  return [...Array.from({ length: cleared }, (_, row) => origins[0] - cleared + row), ...kept];
}

/** With no `origins`, rows go by where they are now. */
export function play(
  level: StackLevel,
  before: StackState,
  { block, isHeld, spin }: Placement,
  origins = before.matrix.map((_, row) => row),
): Played {
  const route = routeTo(before.matrix, block, rulesOf(level), spin);
  const move = { keys: (isHeld ? 'h' : '') + route.keys };
  const after = apply(level, before, move);
  const needs: Need[] = [
    ...(isHeld ? ['hold' as const] : []),
    ...route.needs,
    ...(after.last.spin ? ['spin' as const] : []),
  ];
  const cells = cellsOf(block);
  const startCells = cells.map(([row, column]): Cell => [origins[row], column]);
  const clears = lock(before.matrix, block).flatMap((row, at) =>
    row.includes('_') ? [] : origins[at],
  );
  return { piece: block.piece, block, cells, startCells, move, needs, before, after, clears };
}

export function walkOf(level: StackLevel, solution: readonly Placement[]): StackStep[] {
  return playedOut(level, solution).map((played) => {
    const { piece, cells, startCells, move, needs, before } = played;
    const spin = lastSpinOf(played.after);
    return {
      rule: spin ? 'spin' : 'place',
      name: spin ? capitalised(spin) : `${piece} piece`,
      text: describePlacement(played),
      choices: Math.max(choicesAt(level, before), 1),
      ...{ cells, because: [], move, piece, needs, startCells },
    };
  });
}

/** The protocol has no hold, so a script names each piece as it is played. */
export function scriptOf(
  level: StackLevel,
  steps: readonly Pick<StackStep, 'piece' | 'move'>[],
): string {
  const opening =
    (rulesOf(level).kicks === 'srs+' ? 'k' : '') + (start(level).lines > 0 ? 's' : '');
  return (
    opening + steps.map(({ piece, move }) => `${piece}${move.keys.replace('h', '')}s`).join('')
  );
}

export function describePlacement(played: Omit<Played, 'block' | 'move' | 'cells'>): string {
  const { piece, startCells, needs, before, clears } = played;
  const opening = needs.includes('hold') ? `hold the ${before.active?.piece}, then ` : '';
  const spin = lastSpinOf(played.after);
  const ways = needs.flatMap((need) => (spin && need === 'tuck' ? [] : (means[need] ?? [])));
  const action = `${spin ? 'turn' : ways.length > 0 ? 'put' : 'drop'} the ${piece} into ${placeOf(startCells)}`;
  const rows = clears.map(rowNumber).reverse();
  const gains = [
    ...(spin ? [`is a ${spin}`] : []),
    ...(rows.length > 0 ? [`clears ${rows.length > 1 ? 'rows' : 'row'} ${listed(rows)}`] : []),
  ];
  return `${capitalised(opening + [action, ...ways].join(', '))}.${gains.length > 0 ? ` That ${gains.join(', and ')}.` : ''}`;
}

/** The reachable placements after which the other pieces still have enough cells for the goal. */
function choicesAt(level: StackLevel, state: StackState): number {
  const { matrix, active, held, queue, canHold, lines, combo } = state;
  const { goal, hold } = level;
  const inHand = [active?.piece ?? '', held ?? '', queue].join('');
  const playable = new Set(inHand.slice(0, hold && canHold ? 2 : 1));
  const supply = pieceSize * (inHand.length - 1);
  const isHopeful = (block: Block): boolean => {
    const { matrix: next, cleared } = clearRows(lock(matrix, block));
    if (goal.type === 'spin' && block.piece === 'T' && cleared === goal.lines) return true;
    return cellsNeeded(next, goal, lines + cleared, cleared > 0 ? combo + 1 : 0) <= supply;
  };
  return pieceNames
    .filter((piece) => playable.has(piece))
    .flatMap((piece) => placesFor(matrix, piece, rulesOf(level)))
    .filter(isHopeful).length;
}
