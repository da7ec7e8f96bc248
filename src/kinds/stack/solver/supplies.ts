/** The pieces left to play. Queues that end alike share their supplies, and so what is known of them. */
import { pieceNames, type PieceName } from '../pieces.ts';
import type { Stock } from './columns.ts';

export interface Supply {
  id: number;
  /** With hold, it matters not which of the next two pieces is held. Supplies that differ only so share this. */
  family: number;
  /** The active piece first. */
  queue: Tail;
  held: number;
  canHold: boolean;
  size: number;
  deals: Deal[] | undefined;
  /** The pieces that can be among the next so many placed. */
  stocks: (Stock | undefined)[] | undefined;
}

/** The end of a queue. The empty one is its own `rest`. */
export interface Tail {
  piece: number;
  rest: Tail;
  length: number;
  /** A bit for each sort of piece in it. */
  sorts: number;
  /** By the piece in front. */
  longer: (Tail | undefined)[] | undefined;
  /** By the held piece, plus one. */
  supplies: (Supply | undefined)[];
}

/** A piece that can be placed next. */
export interface Deal {
  piece: number;
  isHeld: boolean;
  rest: Supply;
}

export const noPiece = -1;

const indexByCode = new Int8Array(128);
pieceNames.forEach((name, index) => (indexByCode[name.charCodeAt(0)] = index));

export const indexOfPiece = (letter: PieceName | string): number =>
  indexByCode[letter.charCodeAt(0)];

export class Supplies {
  /** How many supplies and tails have been made. */
  size = 0;
  private readonly end: Tail;
  private readonly hold: boolean;

  constructor(hold: boolean) {
    this.hold = hold;
    const end = {
      piece: noPiece,
      rest: undefined as unknown as Tail,
      length: 0,
      sorts: 0,
      longer: [],
      supplies: [],
    };
    this.end = end.rest = end;
  }

  of(queue: string, held: string, canHold = true): Supply {
    let tail = this.end;
    for (let at = queue.length - 1; at >= 0; at--)
      tail = this.before(tail, indexByCode[queue.charCodeAt(at)]);
    const supply = this.supplyOf(tail, held === '' ? noPiece : indexOfPiece(held));
    if (canHold || !this.hold) return supply;
    const id = this.size++;
    return { ...supply, id, family: id, canHold: false, deals: undefined, stocks: undefined };
  }

  /** Every piece that can be among the next `count` placed. */
  upcoming({ queue, held }: Supply, count: number): number[] {
    const pieces = this.hold && held !== noPiece ? [held] : [];
    const most = count + Number(this.hold);
    for (let tail = queue; tail.length > 0 && pieces.length < most; tail = tail.rest)
      pieces.push(tail.piece);
    if (!this.hold && held !== noPiece && pieces.length < most) pieces.push(held);
    return pieces;
  }

  /** The deal that needs no hold comes first. */
  dealsOf(supply: Supply): Deal[] {
    return (supply.deals ??= this.findDeals(supply));
  }

  private before(rest: Tail, piece: number): Tail {
    const known = (rest.longer ??= new Array(pieceNames.length))[piece];
    if (known) return known;
    this.size++;
    const sorts = rest.sorts | (1 << piece);
    return (rest.longer[piece] = {
      piece,
      rest,
      length: rest.length + 1,
      sorts,
      longer: undefined,
      supplies: new Array(pieceNames.length + 1),
    });
  }

  private supplyOf(queue: Tail, held: number): Supply {
    // Once the queue has run out, the held piece comes into play.
    if (queue.length === 0 && held !== noPiece)
      return this.supplyOf(this.before(queue, held), noPiece);
    return queue.supplies[held + 1] ?? this.make(queue, held);
  }

  private make(queue: Tail, held: number): Supply {
    const id = this.size++;
    const size = queue.length + Number(held !== noPiece);
    const supply: Supply = {
      id,
      family: id,
      queue,
      held,
      canHold: this.hold,
      size,
      deals: undefined,
      stocks: undefined,
    };
    queue.supplies[held + 1] = supply;
    if (this.hold && size > 1) {
      // The head of a family holds the earlier of its two pieces in the order of their names.
      const [first, { piece: second, rest }] =
        held === noPiece ? [queue.piece, queue.rest] : [held, queue];
      supply.family = this.supplyOf(
        this.before(rest, Math.max(first, second)),
        Math.min(first, second),
      ).family;
    }
    return supply;
  }

  private findDeals({ queue, held, canHold }: Supply): Deal[] {
    if (queue.length === 0) return [];
    const { piece: active, rest } = queue;
    const plain = { piece: active, isHeld: false, rest: this.supplyOf(rest, held) };
    const other = held === noPiece ? rest.piece : held;
    if (!canHold || other === noPiece || held === active) return [plain];
    return [
      plain,
      {
        piece: other,
        isHeld: true,
        rest: this.supplyOf(held === noPiece ? rest.rest : rest, active),
      },
    ];
  }
}
