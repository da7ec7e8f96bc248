/** What is known without a search. Each error here proves that the level has no solution. */
import type { Finding } from '../../../kit/analysis.ts';
import { sumOf } from '../../../kit/collections.ts';
import { finding } from '../../../kit/findings.ts';
import { cellsWhere } from '../../../kit/grid.ts';
import { counted, listed } from '../../../kit/words.ts';
import { cellsNeeded, gapsOf, pieceSize } from '../demand.ts';
import { fieldOf, matrixOf, paintedField, pieceCountOf, type StackLevel } from '../level.ts';
import { placeOf, rowNumber, spawnRows } from '../matrix.ts';
import { start } from '../moves.ts';
import { emptyRow, matrixWidth } from '../pieces.ts';

export function inspect(level: StackLevel): Finding[] {
  const supply =
    findEmptyQueue(level) ??
    findMissingT(level) ??
    findMissingPieces(level) ??
    findWalledPocket(level);
  const findings = [
    findBlockedSpawn(level),
    findUnevenCount(level),
    supply,
    findFullRows(level),
    findLockedHold(level),
  ];
  return findings.filter((found) => found !== undefined);
}

/** The fewest pieces that could meet the goal; `Infinity` if no number can. */
export function piecesNeeded({ field, goal }: StackLevel): number {
  return Math.ceil(cellsNeeded(field, goal) / pieceSize);
}

function findEmptyQueue(level: StackLevel): Finding | undefined {
  if (pieceCountOf(level) > 0) return undefined;
  const needed = piecesNeeded(level);
  const isKnown = level.field.length > 0 && needed > 0 && needed < Infinity;
  const advice = isKnown ? ` The goal takes at least ${counted(needed, 'piece')}.` : '';
  return finding(
    'empty-queue',
    'Empty queue',
    `The queue has no pieces yet. Add some to it.${advice}`,
  );
}

function findMissingT({ goal, queue, held }: StackLevel): Finding | undefined {
  if (goal.type !== 'spin' || held === 'T' || queue.includes('T')) return undefined;
  return finding(
    'no-t-piece',
    'No T piece',
    'A T-spin takes a T, and the queue has none. Add one.',
  );
}

function findLockedHold({ hold, held }: StackLevel): Finding | undefined {
  if (hold || !held) return undefined;
  const fixes = [
    { label: 'Turn hold on', patch: { hold: true } },
    { label: 'Empty the hold', patch: { held: undefined } },
  ];
  const message = `Hold is off, so the held ${held} comes into play only after the queue.`;
  return finding('held-without-hold', 'A held piece, but no hold', message, {
    severity: 'warning',
    fixes,
  });
}

function findMissingPieces(level: StackLevel): Finding | undefined {
  const { field, goal } = level;
  const [needed, given] = [piecesNeeded(level), pieceCountOf(level)];
  if (needed === Infinity || needed <= given) return undefined;
  const message =
    `The goal takes at least ${counted(cellsNeeded(field, goal), 'more cell')}, ` +
    `which is ${counted(needed, 'piece')}, and the ${level.held ? 'queue and hold have' : 'queue has'} ${given}. ` +
    `Add ${counted(needed - given, 'piece')}.`;
  const cells = goal.type === 'clear' ? openCells(level) : [];
  return finding('too-few-pieces', 'Too few pieces', message, { cells });
}

function findUnevenCount(level: StackLevel): Finding | undefined {
  if (piecesNeeded(level) < Infinity) return undefined;
  const isFreeable = piecesNeeded({ ...level, goal: { type: 'clear' } }) < Infinity;
  const { lines: _, ...goal } = level.goal;
  const fixes = isFreeable ? [{ label: 'Allow any number of lines', patch: { goal } }] : [];
  return finding('cell-count', 'Cell count', whyUneven(level), { cells: openCells(level), fixes });
}

function whyUneven({ field, goal }: StackLevel): string {
  const gaps = gapsOf(field);
  const filled = matrixWidth * gaps.length - sumOf(gaps);
  if (goal.type !== 'clear' || goal.lines === undefined) {
    return `The field has ${counted(filled, 'filled cell')}. Pieces add 4 and lines remove 10, so an odd number never reaches 0. Fill or erase one cell.`;
  }
  const lines = counted(goal.lines, 'line');
  if (goal.lines < gaps.length) {
    return `Blocks lie in ${gaps.length} rows, so ${lines} cannot clear them all.`;
  }
  const open = matrixWidth * goal.lines - filled;
  if (open === 0) return `The field already fills the goal's ${lines}, so no piece has room.`;
  const over = open % pieceSize;
  return `Clearing exactly ${lines} leaves ${counted(open, 'cell')} to fill, and each piece fills 4. Fill ${counted(over, 'cell')} or erase ${pieceSize - over}.`;
}

function openCells({ field }: StackLevel): Finding['cells'] {
  const matrix = matrixOf(field);
  return cellsWhere(matrix, (letter, row) => letter === '_' && matrix[row] !== emptyRow);
}

/**
 * A line clear can open a roof, but never a wall that stands in every row. So if no new row may be
 * begun, the cells between two such walls must make whole pieces.
 */
function findWalledPocket(level: StackLevel): Finding | undefined {
  const { field, goal } = level;
  if (goal.type !== 'clear') return undefined;
  const rows = field.filter((row) => row !== emptyRow);
  const open = sumOf(gapsOf(field));
  const mayGrow =
    goal.lines === undefined
      ? pieceSize * pieceCountOf(level) >= open + 2 * matrixWidth
      : goal.lines !== rows.length;
  if (mayGrow || open % pieceSize !== 0) return undefined;

  const cells = openCells(level);
  const pockets: Finding['cells'][] = [[]];
  for (let column = 0; column < matrixWidth; column++) {
    pockets[pockets.length - 1].push(...cells.filter((cell) => cell[1] === column));
    if (!rows.some((row) => row.startsWith('__', column))) pockets.push([]);
  }
  const uneven = pockets.filter(({ length }) => length % pieceSize !== 0);
  const smallest = uneven.sort((a, b) => a.length - b.length).at(0);
  if (!smallest) return undefined;
  const message = `A pocket of ${counted(smallest.length, 'cell')} in ${placeOf(smallest)} is walled off in every row, and pieces of 4 cells cannot fill it exactly.`;
  return finding('sealed-pocket', 'Sealed pocket', message, { cells: smallest });
}

function findBlockedSpawn(level: StackLevel): Finding | undefined {
  if (pieceCountOf(level) === 0 || !start(level).isOver) return undefined;
  const cells = cellsWhere(
    matrixOf(level.field),
    (letter, row) => letter !== '_' && row < spawnRows,
  );
  const message = `Blocks in the top two rows leave the first piece, ${level.queue[0] ?? level.held}, no room to appear.`;
  const fixes = [
    { label: 'Empty the top two rows', patch: { field: paintedField(level.field, cells, '_') } },
  ];
  return finding('blocked-spawn', 'Blocked spawn', message, { cells, fixes });
}

function findFullRows({ field, goal }: StackLevel): Finding | undefined {
  const matrix = matrixOf(field);
  const rows = matrix.flatMap((letters, row) => (letters.includes('_') ? [] : [row]));
  if (rows.length === 0) return undefined;
  const numbers = listed(rows.map(rowNumber).reverse());
  const [message, label] =
    rows.length === 1
      ? [
          `Row ${numbers} is already full. It counts as a line that the player has not made.`,
          'Remove the full row',
        ]
      : [
          `Rows ${numbers} are already full. They count as lines that the player has not made.`,
          'Remove the full rows',
        ];
  const patch = {
    field: fieldOf(field.filter((row) => row.includes('_'))),
    ...((goal.type === 'clear' || goal.type === 'lines') &&
      goal.lines && { goal: { ...goal, lines: Math.max(goal.lines - rows.length, 1) } }),
  };
  const cells = cellsWhere(matrix, (_, row) => rows.includes(row));
  const fixes = [{ label, patch }];
  const warning = finding('full-row', 'Row already full', message, {
    severity: 'warning',
    cells,
    fixes,
  });
  return { ...warning, rows };
}
