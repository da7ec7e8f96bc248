import type { Rework } from '../../../kit/analysis.ts';
import type { Control } from '../../../kit/control.ts';
import { locksOf } from '../../../kit/design/locks.ts';
import { InputError } from '../../../kit/errors.ts';
import { seededRandom } from '../../../kit/random.ts';
import { counted } from '../../../kit/words.ts';
import { analyse } from '../analyse.ts';
import { grass, tent, unknown } from '../board.ts';
import type { TentsLevel } from '../level.ts';
import {
  changed,
  clearCell,
  giveCell,
  hideClue,
  inTurn,
  showClue,
  tentMoves,
  treeMoves,
  unlocked,
  type Change,
  type SolvedLevel,
} from './changes.ts';
import { patchTo, SolverQueries } from './queries.ts';

/** A change of rating that a designer will notice. The first change to reach it is taken. */
const clearStep = 0.5;
/** Divided by the board's cells, how many changes are rated. */
const cellsRated = 12_000;
const searchSteps = 20_000_000;

const shift = (from: number, to: number): string => `${from.toFixed(1)} to ${to.toFixed(1)}`;

function ratedLevel(
  level: TentsLevel,
  queries: SolverQueries,
): { solved: SolvedLevel; overall: number } {
  const { verdict, rating } = analyse(level, { control: queries.control });
  const solved = verdict === 'unique' && queries.withSolution(level);
  if (!solved) throw new InputError('The level needs exactly one solution first.');
  if (!rating) throw new InputError('The level has nothing to solve yet.');
  return { solved, overall: rating.overall };
}

function smallChanges(solved: SolvedLevel, isHarder: boolean): Iterable<Change> {
  const { level, board, tents } = solved;
  const { shuffled } = seededRandom('rework', ...level.grid, ...tents);
  const lines = shuffled(board.lines.filter(({ clue }) => (clue !== null) === isHarder));
  const givens = board.cellsWith(tent, grass);
  const ungiven = tents.filter((cell) => board.marks[cell] === unknown);
  return inTurn([
    treeMoves(solved, shuffled(board.trees)),
    tentMoves(solved, shuffled(tents)),
    lines.map(isHarder ? hideClue : showClue),
    isHarder
      ? shuffled(givens).map((cell) => clearCell(board, cell))
      : shuffled(ungiven).map((cell) => giveCell(solved, cell)),
  ]);
}

/** One small change that moves the rating, and keeps the level unique and solved by logic. */
export function shiftRating(level: TentsLevel, way: 'harder' | 'easier', control: Control): Rework {
  const queries = new SolverQueries(control);
  const { solved, overall } = ratedLevel(level, queries);
  const total = Math.max(12, Math.ceil(cellsRated / solved.board.cells.length));
  let best: Rework | undefined;
  let bestGain = 0;
  let done = 0;
  queries.allow(searchSteps);
  for (const change of unlocked(solved, smallChanges(solved, way === 'harder'))) {
    const next = changed(solved, change).level;
    if (queries.isUnique(next)) {
      control.report({ done: done++, total, note: 'Trying changes' });
      const rated = queries.ratingByLogic(next)?.overall ?? overall;
      const gain = way === 'harder' ? rated - overall : overall - rated;
      if (gain > bestGain) {
        bestGain = gain;
        best = { patch: patchTo(next), note: `${change.done}: ${shift(overall, rated)}` };
      }
    }
    if (bestGain >= clearStep || done === total || queries.isSpent) break;
  }
  if (best) return best;
  const size = way === 'harder' ? 'larger' : 'smaller';
  throw new InputError(
    `No small change was found that makes the level ${way} and leaves it solvable by logic. ${locksOf(level).length > 0 ? 'Lock less, or try' : 'Try'} a ${size} board.`,
  );
}

/** Hides clues one by one, for as long as the level stays unique and solved by logic. */
export function hideNeedlessClues(level: TentsLevel, control: Control): Rework {
  const queries = new SolverQueries(control);
  const start = ratedLevel(level, queries);
  let { solved, overall } = start;
  const hidings = solved.board.lines.filter(({ clue }) => clue !== null).map(hideClue);
  const shown = [...unlocked(solved, hidings)].flatMap(({ hide = [] }) => hide);
  const queue = seededRandom('hide', ...level.grid).shuffled(shown);
  let hidden = 0;
  let done = 0;
  // A clue that uniqueness needs is needed for good. One that only the walk needs is tried again
  // once another has gone, as the walk may then take another way.
  let doubtful: typeof queue = [];
  for (let retries: typeof queue = []; queue.length > 0;) {
    const [line] = queue.splice(0, 1);
    control.report({ done: Math.min(done++, shown.length), total: shown.length });
    const next = changed(solved, hideClue(line));
    if (queries.isUnique(next.level)) {
      const rating = queries.ratingByLogic(next.level);
      if (rating) {
        [solved, overall] = [next, rating.overall];
        hidden++;
        [retries, doubtful] = [[...retries, ...doubtful], []];
      } else doubtful.push(line);
    }
    if (queue.length === 0) queue.push(...retries.splice(0));
  }
  if (hidden === 0) {
    throw new InputError(
      shown.length === 0
        ? `Every clue is ${hidings.length > 0 ? 'locked or ' : ''}hidden already.`
        : 'No clue can be hidden: without any one of them, logic no longer solves the level.',
    );
  }
  const note = `Hid ${counted(hidden, 'clue')}: ${shift(start.overall, overall)}`;
  return { patch: patchTo(solved.level), note };
}
