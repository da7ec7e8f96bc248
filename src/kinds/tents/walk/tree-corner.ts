import { describeThings, tree } from '../board.ts';
import { techniques } from '../techniques.ts';
import type { Technique } from './technique.ts';

export const treeCorner: Technique = {
  ...techniques.treeCorner,
  isThorough: true,
  find({ position }, since) {
    const { board } = position;
    const trees: number[] = [];
    const grass: number[] = [];
    for (const cell of position.freeNearChanges(since, tree)) {
      const spots = position.spotsOf(cell);
      // No open cell touches three spots of a tree, and one spot is for the direct rules.
      const cleared = spots.length === 2 ? position.touchingAll(spots) : [];
      if (cleared.length > 0) trees.push(cell);
      grass.push(...cleared);
    }
    if (grass.length === 0) return null;
    return {
      grass,
      uses: trees.length,
      choices: () => 2,
      explain() {
        const cells = describeThings(board, 'cell', grass);
        const text =
          trees.length > 1
            ? `${trees.length} trees have two spots left each. Their tents will touch ${cells} whichever they take, so no tent can go there.`
            : `Whichever of its two spots ${describeThings(board, 'tree', trees)} takes, its tent touches ${cells}, so no tent can go there.`;
        return { text, because: trees.flatMap((cell) => [cell, ...position.spotsOf(cell)]), trees };
      },
    };
  },
};
