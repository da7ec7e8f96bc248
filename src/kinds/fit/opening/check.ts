/**
 * Judges an opening. It deliberately shares no logic with the layout search, so that a fault in
 * that search cannot vouch for itself. The editor runs it on every pointer move.
 */
import { cellsOf, type Cell } from '../../../kit/cell.ts';
import { listed, listedBriefly } from '../../../kit/words.ts';
import {
  capped,
  scrambleAll,
  seatedOf,
  seatFault,
  tolerance,
  type Seated,
} from '../findings/finding.ts';
import { findLeaks } from '../findings/leaks.ts';
import { clearance, defaultScreen, type FitLevel } from '../level.ts';
import { lockedPieces } from '../locks.ts';
import { outlineOf, withoutGiven } from '../shape.ts';
import type { FitFinding, OpeningFigures } from '../types.ts';
import { opensAsSolved } from './scramble.ts';

const sides = ['above', 'below', 'left of', 'right of'] as const;

/** More than this along the shorter side of a small phone, and a cell is under 10 pixels. */
const mostCellsAcross = 36;
/** How many times the room that its pieces need an opening may take, once its cells are that small. */
const needlessSpread = 1.5;

/** Errors come first. A piece with no seat or no home is left out of the rules that need one. */
export function checkOpening(whole: FitLevel): FitFinding[] {
  const level = withoutGiven(whole);
  const seated = seatedOf(level);
  const findings = capped([
    ...findLeaks(level, seated),
    ...findOverlaps(seated),
    ...findFarSeat(whole, seated),
    ...seated.flatMap((one) => [...findCrowding(level, one), ...findMisalignment(level, one)]),
    ...(seated.length < level.pieces.length
      ? [unseated(level)]
      : [...findEmptySides(level, seated), ...findSolvedTurns(level), ...findSmallBoard(level)]),
  ]);
  const locked = new Set(lockedPieces(level).map(({ id }) => `Move ${id}`));
  for (const finding of findings)
    finding.fixes = finding.fixes.filter((it) => !locked.has(it.label));
  return findings.sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'));
}

/** An export fills in missing seats, so they only warn a designer. A game cannot do without them. */
export function checkShippedOpening(level: FitLevel): FitFinding[] {
  return checkOpening(level).filter(
    ({ severity, code }) => severity === 'error' || code === 'no-seat',
  );
}

/** `null` until there are pieces, each with a seat. */
export function figuresOf(whole: FitLevel): OpeningFigures | null {
  const level = { ...whole, pieces: withoutGiven(whole).pieces };
  const { rows, cols, pieces, screen = defaultScreen } = level;
  const seated = seatedOf(level);
  if (seated.length === 0 || seated.length < pieces.length) return null;
  const span = spanOf(level, seated);
  const { height, width } = span;
  const zoomFor = (tall: number, wide: number): number =>
    Math.min(screen.width / wide, screen.height / tall);
  const pieceCells = seated.reduce((sum, { cells }) => sum + cells.length, 0);
  const room = height * width - cellsOf(outlineOf(level)).length;
  return {
    kept: zoomFor(height, width) / zoomFor(rows, cols),
    fillDensity: room > tolerance ? pieceCells / room : 0,
    span,
  };
}

function spanOf({ rows, cols }: FitLevel, seated: readonly Seated[]): OpeningFigures['span'] {
  const top = Math.min(0, ...seated.map(({ seat }) => seat[0]));
  const left = Math.min(0, ...seated.map(({ seat }) => seat[1]));
  const bottom = Math.max(rows, ...seated.map(({ seat, shape }) => seat[0] + shape.length));
  const right = Math.max(cols, ...seated.map(({ seat, shape }) => seat[1] + shape[0].length));
  return { top, left, height: bottom - top, width: right - left };
}

/** A large level has small cells however it is laid out, so only a needless spread is a fault. */
function findFarSeat(level: FitLevel, seated: readonly Seated[]): FitFinding[] {
  const { rows, cols, pieces, screen = defaultScreen } = level;
  const shorterSide = Math.min(screen.width, screen.height);
  const cellsAcross = (height: number, width: number): number =>
    shorterSide * Math.max(height / screen.height, width / screen.width);
  const { height, width } = spanOf(level, seated);
  if (cellsAcross(height, width) <= mostCellsAcross) return [];

  // Room for the longest piece on every side, and for every piece's box around the board.
  const longest = Math.max(0, ...pieces.flatMap(({ shape }) => [shape.length, shape[0].length]));
  const boxes = pieces.reduce((sum, { shape }) => sum + shape.length * shape[0].length, 0);
  const margin = 2 * (longest + 1);
  const needed = Math.max(
    cellsAcross(rows + margin, cols + margin),
    Math.sqrt(((rows * cols + boxes) * shorterSide) / Math.max(screen.width, screen.height)),
  );
  if (cellsAcross(height, width) <= needlessSpread * needed) return [];

  const reachOf = ({ seat }: Seated): number =>
    cellsAcross(Math.abs(seat[0] - rows / 2), Math.abs(seat[1] - cols / 2));
  const furthest = seated.reduce((far, one) => (reachOf(one) > reachOf(far) ? one : far));
  const title = `${furthest.piece.id} is too far from the board`;
  const message = `With ${furthest.piece.id} in view the opening is ${Math.ceil(width)}×${Math.ceil(height)} cells, which leaves the board too small to play on the level's screen.`;
  const fault = seatFault([furthest], { code: 'out-of-sight', title, message });
  // The nearest seat with no fault would be as far off, and a scramble leaves a pinned piece.
  const unpinned = pieces.map((one) => (one === furthest.piece ? { ...one, pinned: false } : one));
  const unpin = { label: `Unpin ${furthest.piece.id}`, patch: { pieces: unpinned } };
  return [{ ...fault, fixes: [furthest.piece.pinned ? unpin : scrambleAll] }];
}

function findOverlaps(seated: readonly Seated[]): FitFinding[] {
  const findings: FitFinding[] = [];
  seated.forEach((a, index) => {
    for (const b of seated.slice(index + 1)) {
      if (!boxesMeet(a, b)) continue;
      const cells = [...cellsOver(a, b), ...cellsOver(b, a)];
      if (cells.length === 0) continue;
      const title = `${a.piece.id} and ${b.piece.id} overlap`;
      const message = `${title} when the level opens. Pieces may touch, but not cover each other.`;
      findings.push(seatFault([a, b], { code: 'piece-overlap', title, message, cells }));
    }
  });
  return findings;
}

function boxesMeet(a: Seated, b: Seated): boolean {
  const [down, across] = [b.seat[0] - a.seat[0], b.seat[1] - a.seat[1]];
  const shareRows = down < a.shape.length && -down < b.shape.length;
  return shareRows && across < a.shape[0].length && -across < b.shape[0].length;
}

/** The cells of `upper` that lie on a cell of `lower`, if only in part. */
function cellsOver(upper: Seated, { seat, shape }: Seated): Cell[] {
  const linesUnder = (at: number): number[] => [
    Math.floor(at + tolerance),
    Math.ceil(at - tolerance),
  ];
  return upper.cells.filter(([y, x]) =>
    linesUnder(y - seat[0]).some((row) =>
      linesUnder(x - seat[1]).some((column) => (shape[row]?.[column] ?? '.') !== '.'),
    ),
  );
}

/** From a cell to the board along one axis; negative when the cell is level with the board. */
function distanceToBoard(at: number, length: number): number {
  const gap = Math.max(-at - 1, at - length);
  return Math.abs(gap) <= tolerance ? 0 : gap;
}

function findCrowding({ rows, cols }: FitLevel, one: Seated): FitFinding[] {
  const over: Cell[] = [];
  const close: Cell[] = [];
  for (const cell of one.cells) {
    const [gapY, gapX] = [distanceToBoard(cell[0], rows), distanceToBoard(cell[1], cols)];
    const isOffCorner = gapY >= 0 && gapX >= 0;
    if (gapY < 0 && gapX < 0) over.push(cell);
    else if (!isOffCorner && Math.max(gapY, gapX) < clearance - tolerance) close.push(cell);
  }
  if (over.length + close.length === 0) return [];
  const { id } = one.piece;
  const fields =
    over.length > 0
      ? {
          code: 'board-overlap',
          title: `${id} overlaps the board`,
          message: `${id} opens within the board's bounding rectangle, which must start empty.`,
          cells: over,
        }
      : {
          code: 'clearance',
          title: `${id} is too close to the board`,
          message: `${id} must stay ${clearance} cells from the board, unless it lies diagonally off a corner.`,
          cells: close,
        };
  return [seatFault([one], fields)];
}

function findMisalignment({ rows, cols }: FitLevel, one: Seated): FitFinding[] {
  const lines = ['rows', 'columns'].filter((_, axis) => {
    const isWhole = Math.abs(one.seat[axis] - Math.round(one.seat[axis])) <= tolerance;
    return (
      !isWhole && one.cells.some((cell) => distanceToBoard(cell[axis], [rows, cols][axis]) < 0)
    );
  });
  if (lines.length === 0) return [];
  const { id } = one.piece;
  const title = `${id} is out of line with the board`;
  const message = `${id} shares ${listed(lines)} with the board, so its cells must line up with them.`;
  return [seatFault([one], { code: 'alignment', title, message })];
}

function findEmptySides(level: FitLevel, seated: readonly Seated[]): FitFinding[] {
  const { rows, cols } = level;
  const wanted = level.scramble?.layout === 'trays' ? sides.slice(0, 2) : sides;
  if (seated.length < wanted.length) return [];
  const used = new Set<(typeof sides)[number]>();
  for (const { cells } of seated) {
    for (const [y, x] of cells) {
      if (distanceToBoard(y, rows) >= 0) used.add(y < 0 ? 'above' : 'below');
      else used.add(x + 0.5 < cols / 2 ? 'left of' : 'right of');
    }
  }
  const empty = wanted.filter((side) => !used.has(side));
  if (empty.length === 0) return [];
  const title = `No piece is ${listed(empty, 'or')} the board`;
  const all = wanted.length === 2 ? 'both trays' : 'all four sides';
  return [remark('empty-side', title, `${title}. An opening should use ${all}.`)];
}

function findSolvedTurns(level: FitLevel): FitFinding[] {
  if (!level.turning || level.turning === 'none' || !opensAsSolved(level, level.pieces)) return [];
  const message =
    'Every piece opens turned as the solution needs it, so the player need turn none.';
  const fixes = [{ ...scrambleAll, label: 'Turn the pieces at their seats' }];
  return [{ ...remark('solved-turns', 'The turns are given away', message), fixes }];
}

function findSmallBoard(level: FitLevel): FitFinding[] {
  const { leastKept } = level;
  if (leastKept === undefined) return [];
  const kept = figuresOf(level)?.kept;
  if (kept === undefined || kept >= leastKept - tolerance) return [];
  const [found, wanted] = [Math.floor(100 * kept + tolerance), Math.round(100 * leastKept)];
  const message = `The pieces spread so far that the board keeps ${found}% of its size on the target screen. The level asks for ${wanted}%.`;
  return [remark('low-kept', 'The board is drawn too small', message)];
}

function unseated(level: FitLevel): FitFinding {
  const ids = level.pieces.filter(({ seat }) => !seat).map(({ id }) => id);
  const title = `${listedBriefly(ids)} ${ids.length === 1 ? 'has' : 'have'} no seat`;
  const finding = remark('no-seat', title, `${title} in the opening yet.`);
  const seatOne = { label: `Seat ${ids[0]}`, task: 'reseat', input: { piece: ids[0] } };
  return {
    ...finding,
    pieces: ids,
    fixes: ids.length === 1 ? [seatOne, scrambleAll] : [scrambleAll],
  };
}

/** A warning about the opening as a whole. */
function remark(code: string, title: string, message: string): FitFinding {
  return seatFault([], { code, severity: 'warning', title, message });
}
