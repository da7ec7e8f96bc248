/**
 * Where a piece can come to rest. All ten columns are handled at once, as the bits of a number.
 * Most places lie open to the sky, so moves and kicks are only followed once another is asked about.
 */
import { matrixHeight, matrixWidth, pieceNames } from '../pieces.ts';
import type { Rules } from '../rules.ts';
import type { Spin } from '../spin.ts';
import { spawnOf } from '../srs.ts';
import { shapes, spotOf, turnsUnder, type Rows, type Shape, type Turn } from './shapes.ts';

export const spawnSpots = pieceNames.map((piece) => spotOf(spawnOf(piece)));

/** From this far above the stack, no turn touches it. */
const clearance = 2;
/** Over a stack no higher, a piece gets from its spawn to every column in every rotation. */
export const roomyHeight = matrixHeight - 4 - clearance;
/** The most that a turn, with its kick, raises a piece's lowest cell. */
const highestKick = 4;
const stride = 32;

/** Answers for the rows and the piece last given to `survey`. */
export class Reach {
  /** Each of these has a bit for each `x`, at `rotation * stride + y`. */
  private readonly free = new Int32Array(4 * stride);
  private readonly open = new Int32Array(4 * stride);
  private readonly reached = new Int32Array(4 * stride);
  private readonly followed = new Int32Array(4 * stride);
  /** Where a turn has led, and where its far kick has. */
  private readonly turned = new Int32Array(4 * stride);
  private readonly turnedFar = new Int32Array(4 * stride);
  private readonly turns: Turn[][][];
  private readonly softDrop: boolean;
  private rows: Rows = [];
  private piece = 0;
  private height = 0;
  private isFlooded = false;
  /** How many of a turn's offsets are tried. The first is no kick. */
  private readonly mostOffsets: number;

  /** `kicks` is how many of a turn's kicks may be used. */
  constructor(rules: Rules, kicks = Infinity) {
    this.turns = turnsUnder(rules);
    this.softDrop = rules.softDrop;
    this.mostOffsets = 1 + kicks;
  }

  survey(rows: Rows, piece: number): void {
    const height = rows.length;
    this.rows = rows;
    this.piece = piece;
    this.height = height;
    this.isFlooded = false;
    for (const { rotation, form, cells, span, rows: own } of shapes[piece]) {
      if (form !== rotation) break;
      let open = span;
      for (let y = height; y >= 0; y--) {
        let free = y + own.length > matrixHeight ? 0 : span;
        for (const cell of cells) if (y + cell.y < height) free &= ~(rows[y + cell.y] >> cell.x);
        open &= free;
        this.free[form * stride + y] = free;
        this.open[form * stride + y] = open;
      }
    }
  }

  /** The columns in which the shape fits at `y` and cannot fall, reachable or not. */
  resting({ form }: Shape, y: number): number {
    const at = form * stride + y;
    return y === 0 ? this.free[at] : this.free[at] & ~this.free[at - 1];
  }

  isOpenToSky({ form }: Shape, x: number, y: number): boolean {
    return ((this.open[form * stride + y] >> x) & 1) === 1;
  }

  /** A rotation in which the piece gets to these cells, if it does. */
  arrival(shape: Shape, x: number, y: number): Shape | undefined {
    if (this.height <= roomyHeight && this.isOpenToSky(shape, x, y)) return shape;
    if (this.height <= roomyHeight && !this.softDrop) return undefined;
    if (!this.isFlooded) this.flood();
    for (const twin of shapes[this.piece]) {
      const isReached = (this.reached[twin.rotation * stride + y] >> x) & 1;
      if (isReached && twin.form === shape.form) return twin;
    }
    return undefined;
  }

  /** The best spin that any route makes of a T that rests here. */
  bestSpin({ rotation }: Shape, x: number, y: number): Spin | null {
    const [middle, up] = [x + Number(rotation !== 1), y + Number(rotation !== 0)];
    const isFilled = (column: number, row: number): boolean =>
      column < 0 || column >= matrixWidth || row < 0 || ((this.rows[row] ?? 0) >> column) % 2 === 1;
    // Clockwise from the top left, so that the two beside the T's point start at its rotation.
    const corners = [
      isFilled(middle - 1, up + 1),
      isFilled(middle + 1, up + 1),
      isFilled(middle + 1, up - 1),
      isFilled(middle - 1, up - 1),
    ];
    if (corners.filter(Boolean).length < 3 || (this.height <= roomyHeight && !this.softDrop))
      return null;
    if (!this.isFlooded) this.flood();
    const at = rotation * stride + y;
    if (((this.turned[at] >> x) & 1) === 0) return null;
    return (this.turnedFar[at] >> x) & 1 || (corners[rotation] && corners[(rotation + 1) % 4])
      ? 'regular'
      : 'mini';
  }

  /** After `bestSpin` has found one: whether the T can also get here by a shift or a fall. */
  slidesInto({ rotation }: Shape, x: number, y: number): boolean {
    const at = rotation * stride + y;
    const beside = this.followed[at];
    return (((this.reached[at + 1] | (beside << 1) | (beside >> 1)) >> x) & 1) === 1;
  }

  private flood(): void {
    const { free, reached, followed, height } = this;
    const rotations = shapes[this.piece];
    const isRoomy = height <= roomyHeight;
    const top = isRoomy ? height + clearance : matrixHeight - 1;
    for (const { rotation, form, span, rows } of rotations) {
      for (let y = 0; y <= top + highestKick; y++) {
        const at = rotation * stride + y;
        if (y <= height) free[at] = free[form * stride + y];
        else free[at] = y + rows.length > matrixHeight ? 0 : span;
        reached[at] = isRoomy && y >= height ? free[at] : 0;
        followed[at] = this.turned[at] = this.turnedFar[at] = 0;
      }
    }
    if (!isRoomy) {
      const { x, y } = spawnSpots[this.piece];
      reached[y] = free[y] & (1 << x);
    }
    for (let isGrowing = true; isGrowing;) {
      isGrowing = false;
      for (let y = top; y >= 0; y--) {
        for (const shape of rotations) {
          const at = shape.rotation * stride + y;
          if (reached[at] === followed[at]) continue;
          this.follow(shape, y);
          isGrowing = true;
        }
      }
    }
    // With no soft drop, a piece falls only as it locks.
    for (let y = top; y > 0 && !this.softDrop; y--) {
      for (let at = y; at < 4 * stride; at += stride) reached[at - 1] |= reached[at] & free[at - 1];
    }
    this.isFlooded = true;
  }

  /** Makes every move from the places newly reached in one row. */
  private follow({ rotation }: Shape, y: number): void {
    const { free, reached, followed } = this;
    const at = rotation * stride + y;
    let columns = reached[at];
    for (let before = 0; before !== columns;) {
      before = columns;
      columns |= ((columns << 1) | (columns >> 1)) & free[at];
    }
    const fresh = columns & ~followed[at];
    reached[at] = followed[at] = columns;
    if (y > 0 && this.softDrop) reached[at - 1] |= fresh & free[at - 1];
    for (const { to, kicks, farKick } of this.turns[this.piece][rotation]) {
      let unturned = fresh;
      const offsets = Math.min(kicks.length, this.mostOffsets);
      for (let tried = 0; tried < offsets && unturned !== 0; tried++) {
        const kick = kicks[tried];
        if (y + kick.y < 0) continue;
        const target = to * stride + y + kick.y;
        const landed = shifted(unturned, kick.x) & free[target];
        reached[target] |= landed;
        this.turned[target] |= landed;
        if (tried === farKick) this.turnedFar[target] |= landed;
        unturned &= ~shifted(landed, -kick.x);
      }
    }
  }
}

function shifted(columns: number, right: number): number {
  return right >= 0 ? columns << right : columns >> -right;
}
