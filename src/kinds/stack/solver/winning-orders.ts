/** A tree of the orders of pieces that have won. Hold lets very many queues deal their pieces in one order. */
import { withRoom } from '../../../kit/collections.ts';
import type { StackLevel } from '../level.ts';
import type { Play } from './search.ts';
import { indexOfPiece } from './supplies.ts';

/** A node has a child for each piece, and then a mark that it wins. */
const [nodeSize, winMark] = [8, 7];
/** 32 MB. A full tree is dropped, and grows again. */
const mostNumbers = 1 << 22;

export class WinningOrders {
  private nodes: Int32Array = new Int32Array(1024);
  private end = nodeSize;
  private readonly pieces = new Int8Array(128);
  private length = 0;
  private readonly level: StackLevel;

  constructor(level: StackLevel) {
    this.level = level;
  }

  add(plays: readonly Play[]): void {
    if (this.end > mostNumbers) [this.nodes, this.end] = [new Int32Array(1024), nodeSize];
    this.nodes = withRoom(this.nodes, this.end + nodeSize * plays.length);
    let node = 0;
    for (const { deal } of plays) {
      if (this.nodes[node + deal.piece] === 0)
        this.nodes[node + deal.piece] = (this.end += nodeSize) - nodeSize;
      node = this.nodes[node + deal.piece];
    }
    this.nodes[node + winMark] = 1;
  }

  hasOneFor(queue: string): boolean {
    const { hold, held = '' } = this.level;
    const all = hold ? held + queue : queue + held;
    for (let at = 0; at < all.length; at++) this.pieces[at] = indexOfPiece(all[at]);
    this.length = all.length;
    return this.dealsFrom(0, this.pieces[0], 1);
  }

  /** The player may place `spare` or, with hold, the piece at `at`. */
  private dealsFrom(node: number, spare: number, at: number): boolean {
    const { nodes, pieces, length, level } = this;
    if (nodes[node + winMark] === 1 && (!level.useAll || at > length)) return true;
    if (at > length) return false;
    if (nodes[node + spare] !== 0 && this.dealsFrom(nodes[node + spare], pieces[at], at + 1))
      return true;
    if (!level.hold || at === length || pieces[at] === spare) return false;
    return (
      nodes[node + pieces[at]] !== 0 && this.dealsFrom(nodes[node + pieces[at]], spare, at + 1)
    );
  }
}
