import { turnedCell, turnedLetters } from '../../../kit/grid.ts';
import { lookOf } from '../shape.ts';
import type { TilingProblem } from './problem.ts';
import type { Scan, ScanTiling } from './scan.ts';

/** A turn that maps the board onto itself, and so each tiling onto a tiling. */
export class Symmetry {
  /** What each pose becomes. */
  readonly poses: number[] = [];
  /** For each pose, the offset of the cell that becomes the first. */
  private readonly leaders: number[] = [];
  private readonly cells: number[];

  constructor(scan: Scan, turn: number) {
    const size = { width: scan.board[0].length, height: scan.board.length };
    this.cells = Array.from({ length: scan.size }, (_, cell) =>
      scan.numberOf(turnedCell(scan.cellAt(cell), turn, size)),
    );
    const nameOf = (numbers: number[], before: number): string => `${before}:${numbers.join()}`;
    const named = new Map(scan.poses.map((pose, at) => [nameOf(pose.offsets, pose.before), at]));
    for (const { offsets, before } of scan.poses) {
      const images = offsets.map((offset) => this.cells[before + offset]);
      const first = Math.min(...images);
      const edge = Math.min(...images.map((image) => image % scan.width));
      const moved = images.map((image) => image - first).sort((a, b) => a - b);
      this.poses.push(named.get(nameOf(moved, (first % scan.width) - edge)) ?? -1);
      this.leaders.push(offsets[images.indexOf(first)]);
    }
  }

  imageOf(tiling: ScanTiling): ScanTiling {
    return tiling.map(({ pose, cell }) => ({
      pose: this.poses[pose],
      cell: this.cells[cell + this.leaders[pose]],
    }));
  }

  /** Whether it maps a tiling onto itself. `poseAt` is -1 except at the first cells of pieces. */
  fixes(poseAt: Int32Array): boolean {
    for (let cell = 0; cell < poseAt.length; cell++) {
      const pose = poseAt[cell];
      if (pose >= 0 && poseAt[this.cells[cell + this.leaders[pose]]] !== this.poses[pose]) {
        return false;
      }
    }
    return true;
  }
}

/** The board's symmetries among the allowed turns, without the one that moves nothing. */
export function symmetriesOf(scan: Scan, { turns, wholeTurns }: TilingProblem): Symmetry[] {
  return Array.from({ length: turns - 1 }, (_, index) => index + 1)
    .filter((turn) => wholeTurns?.includes(turn) ?? true)
    .filter((turn) => lookOf(turnedLetters(scan.board, turn)) === lookOf(scan.board))
    .map((turn) => new Symmetry(scan, turn));
}

/**
 * Poses to leave out, so that the search meets just one of each set of symmetric tilings. That
 * takes a piece without twins whose pose every symmetry changes; with none, the list is empty.
 */
export function redundantPoses(scan: Scan, symmetries: readonly Symmetry[]): number[] {
  if (symmetries.length === 0) return [];
  const choices = scan.families
    .map((_, family) => [...scan.poses.keys()].filter((at) => scan.poses[at].family === family))
    .filter((own, family) => own.length > 0 && scan.families[family].members.length === 1)
    .filter((own) => own.every((pose) => symmetries.every(({ poses }) => poses[pose] !== pose)));
  // A compact piece fits most often, so holding it back saves the most.
  const reachOf = (own: number[]): number =>
    own.reduce((sum, pose) => sum + Math.max(...scan.poses[pose].offsets), 0) / own.length ** 2;
  const [chosen = []] = choices.sort((a, b) => reachOf(a) - reachOf(b));
  return chosen.filter((pose) => symmetries.some(({ poses }) => poses[pose] < pose));
}
