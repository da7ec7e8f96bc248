/** Looks for a solution best-first: after each piece, only the boards that look best are kept. It proves nothing. */
import type { Board } from './boards.ts';
import type { Play, Search } from './search.ts';
import type { Supply } from './supplies.ts';

interface Line {
  board: Board;
  supply: Supply;
  before?: Line;
  play?: Play;
}

/** Moves come best first, and one board's later ones would crowd out the other boards. */
const movesPerDeal = 8;

export function beamSolution(
  search: Search,
  starts: readonly Board[],
  supply: Supply,
  width: number,
): Play[] | undefined {
  let lines: Line[] = starts.map((board) => ({ board, supply }));
  while (lines.length > 0) {
    const next = new Map<number, Line>();
    for (const before of lines) {
      const { board } = before;
      for (const deal of search.dealsAt(board, before.supply)) {
        const hopeful = search
          .movesOf(board, deal)
          .filter(({ to }) => !search.isKnownLost(to, deal.rest));
        for (const move of hopeful.slice(0, movesPerDeal)) {
          const line = { board: move.to, supply: deal.rest, before, play: { board, deal, move } };
          if (move.to.left === 0) return playsOf(line);
          // A clash of keys only loses a line.
          const key = move.to.id * 4096 + deal.rest.family;
          if (!next.has(key)) next.set(key, line);
        }
      }
    }
    lines = [...next.values()].sort((a, b) => a.board.look - b.board.look).slice(0, width);
  }
  return undefined;
}

function playsOf({ before, play }: Line): Play[] {
  return before && play ? [...playsOf(before), play] : [];
}
