import { groupedBy } from '../../../kit/collections.ts';
import { counted } from '../../../kit/words.ts';
import type { FitFinding } from '../types.ts';

export const mostAlike = 8;

/**
 * Keeps the first few findings of each code. The last of them takes on the pieces and cells of
 * the rest, so that every fault is still drawn.
 */
export function capped(findings: readonly FitFinding[]): FitFinding[] {
  return groupedBy(findings, ({ code }) => code).flatMap((alike) => {
    if (alike.length <= mostAlike) return alike;
    const rest = alike.slice(mostAlike - 1);
    const more = rest.length - 1;
    const cells = new Map(rest.flatMap(({ cells }) => cells).map((cell) => [cell.join(), cell]));
    const gathered: FitFinding = {
      ...rest[0],
      title: `${rest[0].title}, and ${more} more`,
      message: `${rest[0].message} The level has ${counted(more, 'more fault')} like this.`,
      pieces: [...new Set(rest.flatMap(({ pieces }) => pieces))],
      cells: [...cells.values()],
    };
    return [...alike.slice(0, mostAlike - 1), gathered];
  });
}
