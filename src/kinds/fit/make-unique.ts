/** Small changes after which the intended tiling still holds and fewer others do, the best first. */
import type { Offer } from '../../kit/analysis.ts';
import { cellsOf, describeCell, regionsOf, shapeOf, type Cell } from '../../kit/cell.ts';
import { groupedBy } from '../../kit/collections.ts';
import { unattended, type Control } from '../../kit/control.ts';
import { InputError } from '../../kit/errors.ts';
import { counted } from '../../kit/words.ts';
import { findCoverFaults } from './findings/cut.ts';
import type { FitLevel, Piece } from './level.ts';
import { isLocked } from './locks.ts';
import { checkOpening } from './opening/check.ts';
import { scramble, seatTheRest } from './opening/scramble.ts';
import { ratingOf } from './rating/rating.ts';
import { asGiven, withoutGiven } from './shape.ts';
import { problemOf } from './solution.ts';
import { countTilings } from './solver/tilings.ts';

interface Change {
  /** Changes of one sort are much alike, so only the best few are offered. */
  sort: 'give' | 'merge' | 'move' | 'several';
  label: string;
  pieces: Piece[];
  cells: Cell[];
}
type Tried = Change & { count: number };

const [mostOffers, mostPerSort, mostCounted] = [6, 2, 2000];
const stepsPerTry = 40_000;
/** Changes are piled on the best one so far, up to this many. */
const mostInOneFix = 4;
/** Divided by the board's cells, how many changes of each sort are tried. */
const cellsTried = 3000;

export function makeUnique(level: FitLevel, control: Control): Offer[] {
  if (level.pieces.some(({ home }) => !home) || findCoverFaults(level).length > 0) {
    throw new InputError('The pieces must fill the board first.');
  }
  const singles = helpfulChanges(level, control);
  let best = singles.at(0);
  for (let made = 1; best && best.count > 1 && made < mostInOneFix; made++) {
    const next = helpfulChanges({ ...level, pieces: best.pieces }, control).at(0);
    if (!next) break;
    const label = `${best.label}, and ${next.label.replace(/^./, (it) => it.toLowerCase())}`;
    best = { ...next, sort: 'several', label, cells: [...best.cells, ...next.cells] };
  }
  return groupedBy([...new Set([...(best ? [best] : []), ...singles])], ({ sort }) => sort)
    .flatMap((alike) => alike.slice(0, mostPerSort))
    .sort((a, b) => a.count - b.count)
    .slice(0, mostOffers)
    .map(({ label, pieces, cells, count }) => {
      const changed = seated(level, pieces, control);
      return {
        label: count > 1 ? `${label} (leaves ${counted(count, 'tiling')})` : label,
        patch: { pieces: changed.pieces },
        cells,
        rating: ratingOf(withoutGiven(changed), control).rating,
      };
    });
}

/** Only the pieces that have changed get new seats, unless that spoils the opening. */
function seated(level: FitLevel, pieces: Piece[], control: Control): FitLevel {
  const changed = seatTheRest({ ...level, pieces }, 'fix', control);
  const isWorse = checkOpening(changed).length > checkOpening(level).length;
  return isWorse ? scramble(changed, 'fix', control) : changed;
}

function helpfulChanges(level: FitLevel, control: Control): Tried[] {
  const countOf = (pieces: Piece[]): number => {
    control.checkpoint();
    const search = { budget: stepsPerTry, keep: 0, stopAt: mostCounted, upToSymmetry: true };
    const found = countTilings(problemOf({ ...level, pieces }), { ...search, control: unattended });
    return found.exact ? (found.upToSymmetry ?? found.count) : Infinity;
  };
  const before = countOf(level.pieces);
  const most = Math.ceil(cellsTried / (level.rows * level.cols));
  return groupedBy([...changesOf(level)], ({ sort }) => sort)
    .flatMap((alike) => alike.slice(0, most))
    .map((change) => ({ ...change, count: countOf(change.pieces) }))
    .filter(({ count }) => count < before)
    .sort((a, b) => a.count - b.count);
}

/** The mildest sort comes first, and so wins a tie. */
function* changesOf(level: FitLevel): Generator<Change> {
  const { pieces } = level;
  const hand = withoutGiven(level).pieces;
  const free = hand.filter((piece) => !isLocked(level, piece));
  const homes = new Map(free.map((piece) => [piece, cellsOf(piece.shape, piece.home)]));
  const owners = new Map([...homes].flatMap(([it, cells]) => cells.map((at) => [`${at}`, it])));
  const recut = (...changes: [Piece, Cell[]][]): Piece[] =>
    pieces.flatMap((piece) => {
      const cells = changes.find(([changed]) => changed === piece)?.[1];
      if (!cells?.length) return cells ? [] : piece;
      const { shape, at } = shapeOf(cells);
      return { ...piece, shape, home: at, seat: undefined, turn: undefined };
    });
  const merges = new Map<string, Change>();
  for (const [piece, cells] of homes) {
    for (const cell of cells) {
      const [row, column] = cell;
      const sides = [
        [row - 1, column],
        [row, column - 1],
        [row, column + 1],
        [row + 1, column],
      ];
      const rest = cells.filter((other) => other !== cell);
      for (const other of new Set(sides.map((side) => owners.get(`${side}`)))) {
        if (!other || other === piece) continue;
        const theirs = homes.get(other) as Cell[];
        if (rest.length > 1 && regionsOf(rest).length === 1) {
          const label = `Move the cell at ${describeCell(cell)} from ${piece.id} to ${other.id}`;
          const moved = recut([piece, rest], [other, [...theirs, cell]]);
          yield { sort: 'move', label, pieces: moved, cells: [cell] };
        }
        const label = `Merge ${[piece.id, other.id].sort().join(' and ')}`;
        const both = [...cells, ...theirs];
        if (hand.length > 2 && !merges.has(label))
          merges.set(label, {
            sort: 'merge',
            label,
            pieces: recut([piece, both], [other, []]),
            cells: both,
          });
      }
    }
  }
  yield* merges.values();
  for (const [piece, cells] of hand.length > 2 ? homes : []) {
    const given = pieces.map((other) => (other === piece ? asGiven(piece) : other));
    yield { sort: 'give', label: `Give ${piece.id}`, pieces: given, cells };
  }
}
