/** The pieces left to play. Queues that end alike share their supplies, and what is known of them. */
import { pieceNames, type PieceName } from '../pieces.ts';
import type { Stock } from './columns.ts';

export interface Supply {
  id: number;
  /** The active piece first. */
  queue: string;
  /** A piece's letter, or nothing. */
  held: string;
  canHold: boolean;
  size: number;
  deals: Deal[] | undefined;
  /** The pieces that can be among the next so many placed. */
  stocks: (Stock | undefined)[];
  /** Whether these pieces win, by the id of a board. */
  verdicts: Map<number, boolean>;
}

/** A piece that can be placed next. */
export interface Deal {
  piece: number;
  isHeld: boolean;
  rest: Supply;
}

export const indexOfPiece = (letter: string): number => pieceNames.indexOf(letter as PieceName);

export class Supplies {
  private readonly known = new Map<string, Supply>();
  private readonly hold: boolean;

  constructor(hold: boolean) {
    this.hold = hold;
  }

  of(queue: string, held: string, canHold = true): Supply {
    // Once the queue has run out, the held piece comes into play.
    if (queue === '' && held !== '') return this.of(held, '');
    const key = `${held}${canHold ? ':' : '!'}${queue}`;
    let supply = this.known.get(key);
    if (!supply) {
      supply = {
        id: this.known.size,
        queue,
        held,
        canHold: canHold && this.hold,
        size: queue.length + held.length,
        deals: undefined,
        stocks: [],
        verdicts: new Map(),
      };
      this.known.set(key, supply);
    }
    return supply;
  }

  /** Every piece that can be among the next `count` placed. */
  upcoming({ queue, held }: Supply, count: number): string {
    return this.hold ? (held + queue).slice(0, count + 1) : (queue + held).slice(0, count);
  }

  /** The deal that needs no hold comes first. */
  dealsOf(supply: Supply): Deal[] {
    return (supply.deals ??= this.findDeals(supply));
  }

  private findDeals({ queue, held, canHold }: Supply): Deal[] {
    if (queue === '') return [];
    const active = queue[0];
    const deals = [
      { piece: indexOfPiece(active), isHeld: false, rest: this.of(queue.slice(1), held) },
    ];
    const other = held || queue.charAt(1);
    if (canHold && other !== '' && held !== active) {
      const rest = this.of(queue.slice(held ? 1 : 2), active);
      deals.push({ piece: indexOfPiece(other), isHeld: true, rest });
    }
    return deals;
  }
}
