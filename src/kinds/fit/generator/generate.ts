import type { Tier } from '../../../kit/analysis.ts';
import { cellsOf, inReadingOrder, type Cell } from '../../../kit/cell.ts';
import { clamped, groupedBy } from '../../../kit/collections.ts';
import type { Control } from '../../../kit/control.ts';
import { imageOf, type Brief, type Symmetry } from '../../../kit/design/brief.ts';
import { conflictAmong, LockConflict, lockOf } from '../../../kit/design/locks.ts';
import { designOf, type Plan } from '../../../kit/design/search.ts';
import { InputError } from '../../../kit/errors.ts';
import { sizeWording } from '../../../kit/generator.ts';
import { withCells, type GridSize } from '../../../kit/grid.ts';
import { seededRandom, type Random } from '../../../kit/random.ts';
import { counted, listed } from '../../../kit/words.ts';
import { analyse } from '../analyse.ts';
import type { FitLevel, Piece } from '../level.ts';
import { isLocked, lockedPieces, lockedValuesOf } from '../locks.ts';
import { techniqueNames, usesIn } from '../rating/rating.ts';
import { boardOf, outlineOf, turnCount, twinKeyOf } from '../shape.ts';
import type { FitAnalysis } from '../types.ts';
import { cellsBeside, piecesOf, refuseIfHopeless, refuseLocked } from './cut.ts';
import { cutUp, FitDraft, sizeOf, twinsIn, type Workbench } from './draft.ts';
import { generatorOptions, usualSide, type Options } from './options.ts';
import { fewestPieces, rangesFor, usualRange } from './piece-sizes.ts';
import { placedAtRandom } from './placing.ts';
import { cutsPerRange, mostTilings } from './sound-cuts.ts';

type Request = Options & Brief<FitLevel>;

/** For each tier, a size at which it is common. */
const usualSizes: Record<Tier, GridSize> = {
  easy: { width: 5, height: 5 },
  steady: { width: 6, height: 6 },
  tricky: { width: 7, height: 7 },
  hard: { width: 7, height: 9 },
  expert: { width: 8, height: 10 },
};

/** A large board gets fewer changes, so that a hopeless request ends soon at any size. */
const cellChanges = 40_000;
const mostChanges = 1500;
const stepsPerCell = 12_000;

/** Each is a little harder than the one before, and only its own lesson has twins. */
const lessons: Record<string, Partial<Request>> = {
  'Choosing A Piece': { size: { width: 4, height: 4 }, between: [0.4, 0.7] },
  Twins: { size: { width: 5, height: 4 }, between: [0.8, 1.1], twins: 'any' },
  Holes: { size: { width: 5, height: 5 }, between: [1.2, 1.7] },
  Turning: { size: { width: 4, height: 4 }, between: [1.8, 2.6] },
  Flipping: { size: { width: 4, height: 4 }, between: [2.7, 3.5] },
};

export const design = designOf<FitLevel, FitAnalysis, Options>({
  label: 'Fit',
  generatorOptions,
  techniques: techniqueNames.map((name, grade) => ({ name, grade })),
  planOf,
  analyse,
  usesOf: ({ walk }, level) => usesIn(walk, level),
  frameOf: ({ rows, cols }) => ({ top: 0, left: 0, width: cols, height: rows }),
  isSymmetric(level, symmetry) {
    const homes = new Set(level.pieces.map((piece) => homeOf(piece).join()));
    return level.pieces.every((piece) => homes.has(imageIn(level, symmetry)(homeOf(piece)).join()));
  },
  missesOf(level, { cells, twins }) {
    const misfits = level.pieces
      .filter((piece) => cells && !isLocked(level, piece))
      .map(sizeOf)
      .filter((size) => cells && (size < cells.smallest || size > cells.largest));
    return [
      ...(misfits[0] ? [`It has ${counted(misfits.length, 'piece')} of another size.`] : []),
      ...(twins === 'none' && twinsIn(level) > 0 ? ['It has twins.'] : []),
    ];
  },
  lockedValuesOf,
  keptUnlocked: 'outline',
  locksForLikeness(level, random) {
    const [[row, column]] = homeOf(random.pick(level.pieces));
    const distanceOf = (piece: Piece): number =>
      Math.min(...homeOf(piece).map(([y, x]) => Math.abs(y - row) + Math.abs(x - column)));
    const nearestFirst = level.pieces.toSorted((a, b) => distanceOf(a) - distanceOf(b));
    const recut = Math.max(3, Math.ceil(level.pieces.length / 2));
    return nearestFirst.slice(recut).map(({ id }) => lockOf('piece', id));
  },
  lessonFor: (name) => ({ cells: { smallest: 3, largest: 6 }, twins: 'none', ...lessons[name] }),
});

const homeOf = ({ shape, home }: Piece): Cell[] => cellsOf(shape, home);

/** Maps cells, which then stand in reading order, about the middle of the board's own cells. */
function imageIn(level: FitLevel, symmetry: Symmetry): (cells: readonly Cell[]) => Cell[] {
  const { shape, at } = boardOf(level);
  const size = { height: shape.length + 2 * at[0], width: shape[0].length + 2 * at[1] };
  return (cells) => cells.map((cell) => imageOf(cell, symmetry, size)).sort(inReadingOrder);
}

/** The level with only its locked pieces, and the turning and hole that the brief calls for. */
function boardFor(request: Request, { width, height }: GridSize, random: Random): FitLevel {
  const { from, needs, atMost, symmetry } = request;
  const board: FitLevel = from
    ? { ...from, pieces: lockedPieces(from) }
    : { kind: 'fit', rows: height, cols: width, pieces: [] };
  let { turning = board.turning } = request;
  if (request.turning === undefined) {
    const allowed = techniqueNames.indexOf(atMost ?? 'Flipping') - techniqueNames.indexOf('Holes');
    if (needs === 'Flipping') turning = 'flip';
    else if (allowed < 1) turning &&= 'none';
    else if (turning === 'flip' ? allowed < 2 : needs === 'Turning') turning = 'rotate';
  }
  if (turning) board.turning = turning;
  if (needs !== 'Holes' || from || Math.min(width, height) < 3) return board;
  const hole: Cell = [1 + random.below(height - 2), 1 + random.below(width - 2)];
  const holes = [hole, ...(symmetry ? imageIn(board, symmetry)([hole]) : [])];
  return { ...board, outline: withCells(outlineOf(board), holes, '.') };
}

/** The board with the images of its pieces too. */
function madeSymmetric(board: FitLevel, symmetry: Symmetry): FitLevel | undefined {
  const mirrored = imageIn(board, symmetry);
  const homes = board.pieces.map(homeOf);
  const images = homes.map(mirrored).filter((image) => !homes.some((it) => `${it}` === `${image}`));
  const covered = [...homes, ...images].flat().map(String);
  if (new Set(covered).size < covered.length) return undefined;
  return { ...board, pieces: [...board.pieces, ...piecesOf(images, board.pieces)] };
}

function refuseAsymmetry(board: FitLevel, symmetry: Symmetry): void {
  const cells = cellsOf(outlineOf(board));
  if (imageIn(board, symmetry)(cells).join() !== cells.join()) {
    throw new InputError('The outline does not have that symmetry, so no cut of it can.');
  }
  const lacksImage = (pieces: Piece[]): boolean => !madeSymmetric({ ...board, pieces }, symmetry);
  const homed = board.pieces.filter(({ home }) => home);
  if (!lacksImage(homed)) return;
  const ids = conflictAmong(homed, lacksImage).map(({ id }) => id);
  throw new LockConflict(
    `No cut with that symmetry keeps ${listed(ids)}. Change or unlock ${ids.length > 1 ? 'one of them' : 'it'}.`,
    ids.map((id) => lockOf('piece', id)),
  );
}

function planOf(request: Request, control: Control): Plan<FitLevel> {
  const { size, tier, seed, from, symmetry, cells: sizes, unique } = request;
  const usual = tier ? usualSizes[tier] : { width: usualSide, height: usualSide };
  const { width, height } = from ? { width: from.cols, height: from.rows } : (size ?? usual);
  const random = seededRandom('fit', width, height, seed);
  const bare = boardFor(request, { width, height }, random);
  const wanted = { Turning: 4, Flipping: 8 }[request.needs ?? ''] ?? 1;
  if (turnCount(bare) < wanted || (request.needs === 'Twins' && request.twins === 'none')) {
    throw new InputError(
      `The level cannot need ${request.needs}, since the brief also forbids that.`,
    );
  }
  const outline = cellsOf(outlineOf(bare));
  const anySize = { smallest: 1, largest: Math.max(1, outline.length) };
  refuseIfHopeless(outline, bare.pieces[0] ? anySize : (sizes ?? anySize));
  refuseLocked(bare, bare.pieces, sizes);
  if (symmetry) refuseAsymmetry(bare, symmetry);
  const shapes =
    from && request.shapes === 'own'
      ? groupedBy(from.pieces, ({ shape }) => twinKeyOf(shape, turnCount(bare))).map(
          ([{ shape }]) => shape,
        )
      : undefined;
  if (shapes?.length === 0) throw new InputError('The level has no pieces to take shapes from.');

  const ranges = sizes ? [sizes] : rangesFor(outline.length);
  if (ranges.length === 0) ranges.push({ smallest: 1, largest: 2 });
  let smallest = usualRange(outline.length, ranges);
  const hasFreeHand = !sizes && !shapes && bare.pieces.length === 0;
  const changes = Math.min(mostChanges, Math.floor(cellChanges / outline.length));

  function draftOf(range: number, board: FitLevel): FitDraft | undefined {
    const hand = board.pieces.filter(({ home }) => !home);
    const placed = placedAtRandom(board, hand, cellsBeside(board, board.pieces), random);
    if (!placed) return undefined;
    const homed = { ...board, pieces: [...board.pieces.filter(({ home }) => home), ...placed] };
    const fixed = symmetry ? madeSymmetric(homed, symmetry) : homed;
    if (!fixed) return undefined;
    const mirrored = symmetry && imageIn(board, symmetry);
    const bench: Workbench = {
      ...{ board: fixed, sizes: ranges[range], shapes, seed, random, control },
      areSizesWanted: sizes !== undefined,
      tooFewTurns: { Turning: 1, Flipping: 4 }[request.needs ?? ''],
      mayHaveTwins: request.twins !== 'none',
      fewestPieces: hasFreeHand ? Math.min(fewestPieces, outline.length) : 2,
      mostTilings: unique ? 1 : hasFreeHand ? mostTilings : Infinity,
      imageOf: mirrored && ((cell) => mirrored([cell])[0]),
    };
    const rest = cellsBeside(fixed, fixed.pieces);
    const groups = cutUp(bench, rest, [], stepsPerCell * rest.length);
    return groups ? new FitDraft(bench, groups) : undefined;
  }

  return {
    ...sizeWording('Fit', { width, height }, usual),
    rounds: hasFreeHand ? 16 : 60,
    changes,
    patience: Math.ceil(changes / 20),
    /** The first tight cut, with ever larger pieces while there are too many tilings. */
    first(round, rise): FitDraft | undefined {
      // Smaller pieces make a level harder.
      smallest = clamped(smallest - Math.sign(rise), 0, ranges.length - 1);
      const board = round > 0 ? boardFor(request, { width, height }, random) : bare;
      let last: FitDraft | undefined;
      for (let range = smallest; range < ranges.length; range++) {
        for (let cut = 0; cut < cutsPerRange; cut++) {
          last = draftOf(range, board) ?? last;
          if (!last?.isTight) continue;
          if (tier) smallest = range;
          return last;
        }
      }
      return last;
    },
  };
}
