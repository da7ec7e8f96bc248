import { Budget } from '../../../kit/budget.ts';
import { unattended } from '../../../kit/control.ts';
import { seededRandom, type Random } from '../../../kit/random.ts';
import type { Demands } from '../../../kit/rating.ts';
import { demandsOf } from '../rating.ts';
import { walkOf } from '../walk/walk.ts';
import { Layout, usualTrees } from './layout.ts';

const levels = 600;
const smallestSide = 5;
const sides = 14;

/** Measures seeded levels from 5 to 18 cells wide, and as high or up to two cells higher. */
export function referenceLibrary(): Demands[] {
  return Array.from({ length: levels }, (_, index) => {
    const random = seededRandom('tents reference', index);
    const width = smallestSide + (index % sides);
    return measureRandomLevel(width, width + random.below(3), random);
  });
}

/**
 * Takes the first layout that the walk finishes, by whatever techniques. The generator would not
 * do here: it favours simple techniques, or is guided by the very table that is being built.
 */
function measureRandomLevel(width: number, height: number, random: Random): Demands {
  const trees = usualTrees(width, height);
  const layout = new Layout(width, height, random);
  for (;;) {
    layout.fill(trees);
    const tents = [...layout.pairs.keys()];
    let doubtful = tents;
    if (tents.length === trees) {
      const { efforts, open } = walkOf(
        layout.toLevel(),
        tents,
        [],
        new Budget(2000 * width * height, unattended),
        { words: false },
      );
      if (open.length === 0) return demandsOf({ efforts, open });
      doubtful = open.filter((cell) => layout.pairs.has(cell));
    }
    const moved = random.shuffled(doubtful).slice(0, 1 + (doubtful.length >> 3));
    // One more pair moves, from anywhere, in case the doubtful pairs have nowhere else to go.
    for (const cell of [...moved, random.pick(tents)]) layout.removePairAt(cell);
  }
}
