/** Pairs of seats that give away part of the solution. */
import { cellsOf, type Cell } from '../../../kit/cell.ts';
import type { FitLevel, Piece } from '../level.ts';
import { lookOf, looksOf, turnCount } from '../shape.ts';
import type { FitFinding } from '../types.ts';
import { seatFault, tolerance, type Seated } from './finding.ts';

/** A piece in the solution, after the whole solution is turned. */
interface Role {
  id: string;
  corner: Cell;
  look: string;
  /** The piece itself, if it is seated and looks like this there. */
  seated: Seated | undefined;
}

const nearMiss = 0.5;

export function findLeaks(level: FitLevel, seated: readonly Seated[]): FitFinding[] {
  const homed = level.pieces.filter(({ home }) => home);
  const neighbours = neighboursAmong(level, homed);
  const turns = turnCount(level);
  const looks = homed.map(({ shape }) => looksOf(shape, turns));
  const byLook = new Map<string, Seated[]>();
  for (const one of seated) {
    const look = lookOf(one.shape);
    byLook.set(look, [...(byLook.get(look) ?? []), one]);
  }

  // Two pieces get one finding: the gravest.
  const leaks = new Map<string, FitFinding>();
  const note = (finding: FitFinding): void => {
    const pair = JSON.stringify(finding.pieces.toSorted());
    if (finding.severity === 'error' || !leaks.has(pair)) leaks.set(pair, finding);
  };
  const noteStandIns = (fixed: Role, sibling: Role): void => {
    if (!fixed.seated) return;
    for (const twin of byLook.get(sibling.look) ?? []) {
      if (twin === fixed.seated || twin.piece.id === sibling.id) continue;
      if (originGap(fixed.seated, fixed, twin, sibling) > tolerance) continue;
      note(twinLeak(fixed.seated, twin, sibling.id));
    }
  };
  // A symmetric piece looks the same in several turns, and the player sees only how it looks.
  for (let turn = 0; turn < turns; turn++) {
    const roles = homed.map((piece, index): Role => {
      const look = looks[index][turn];
      const own = byLook.get(look)?.find((one) => one.piece === piece);
      return { id: piece.id, corner: turnedHome(piece, turn), look, seated: own };
    });
    for (const pair of neighbours) {
      const [a, b] = [roles[pair[0]], roles[pair[1]]];
      if (a.seated && b.seated) {
        const gap = originGap(a.seated, a, b.seated, b);
        if (gap <= tolerance) note(sharedOrigin(a.seated, b.seated));
        else if (gap < nearMiss - tolerance) note(nearOrigin(a.seated, b.seated));
      }
      noteStandIns(a, b);
      noteStandIns(b, a);
    }
  }
  return [...leaks.values()];
}

/** How far apart two implied origins are, on the axis where they differ most. */
function originGap(a: Seated, roleOfA: Role, b: Seated, roleOfB: Role): number {
  return Math.max(
    Math.abs(a.seat[0] - roleOfA.corner[0] - b.seat[0] + roleOfB.corner[0]),
    Math.abs(a.seat[1] - roleOfA.corner[1] - b.seat[1] + roleOfB.corner[1]),
  );
}

/** The corner of a piece's bounding box once the solution is turned about its own corner. */
function turnedHome({ shape, home = [0, 0] }: Piece, turn: number): Cell {
  let [top, left] = home;
  let [height, width] = [shape.length, shape[0].length];
  if (turn >= 4) left = -left - width;
  for (let quarter = 0; quarter < turn % 4; quarter++) {
    [top, left, height, width] = [left, -top - height, width, height];
  }
  return [top, left];
}

/** The indices of each two pieces that share an edge on the board. */
function neighboursAmong({ rows, cols }: FitLevel, pieces: readonly Piece[]): [number, number][] {
  // A spare row and column keep the board's edges apart.
  const stride = cols + 1;
  const owners = new Int16Array((rows + 1) * stride).fill(-1);
  pieces.forEach(({ shape, home }, index) => {
    for (const [row, column] of cellsOf(shape, home)) {
      const isOnBoard = row >= 0 && row < rows && column >= 0 && column < cols;
      if (isOnBoard) owners[row * stride + column] = index;
    }
  });
  const pairs = new Set<number>();
  owners.forEach((owner, cell) => {
    if (owner < 0) return;
    for (const other of [owners[cell + 1], owners[cell + stride]]) {
      if (other < 0 || other === owner) continue;
      pairs.add(Math.min(owner, other) * pieces.length + Math.max(owner, other));
    }
  });
  return [...pairs].map((pair) => [Math.floor(pair / pieces.length), pair % pieces.length]);
}

function sharedOrigin(a: Seated, b: Seated): FitFinding {
  const both = `${a.piece.id} and ${b.piece.id}`;
  return seatFault([a, b], {
    code: 'shared-origin',
    title: `${both} sit in their solved relationship`,
    message: `${both} touch in the solution and open joined in just that way, which gives part of it away.`,
  });
}

function nearOrigin(a: Seated, b: Seated): FitFinding {
  const both = `${a.piece.id} and ${b.piece.id}`;
  return seatFault([a, b], {
    code: 'near-origin',
    severity: 'warning',
    title: `${both} almost sit as solved`,
    message: `${both} open less than half a cell from how they join in the solution, so a player may see the fit.`,
  });
}

function twinLeak(neighbour: Seated, twin: Seated, sibling: string): FitFinding {
  const [neighbourId, twinId] = [neighbour.piece.id, twin.piece.id];
  return seatFault([neighbour, twin], {
    code: 'twin-origin',
    severity: 'warning',
    title: `${twinId} sits by ${neighbourId} as its twin ${sibling} does when solved`,
    message: `${twinId} looks the same as ${sibling}, and opens where ${sibling} joins ${neighbourId} in the solution.`,
  });
}
