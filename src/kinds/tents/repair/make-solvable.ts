import type { Offer } from '../../../kit/analysis.ts';
import type { Control } from '../../../kit/control.ts';
import { lockGuardOf } from '../../../kit/design/locks.ts';
import { InputError } from '../../../kit/errors.ts';
import { listed } from '../../../kit/words.ts';
import { analyse } from '../analyse.ts';
import { Board, clueTotal, describeLines, tree, unknown, type Line } from '../board.ts';
import { patchOf, tentsIn, type Edit } from '../edit.ts';
import type { TentsLevel } from '../level.ts';
import { lockedValuesOf } from '../locks.ts';
import { clearCell, inTurn, moveTree, placeName, type Change } from './changes.ts';
import { mostOffers, offerOf, SolverQueries } from './queries.ts';

const stepsPerSort = 1_500_000;
const stepsPerQuery = 300_000;
const mostPerSort = 2;
const recountsWeighed = 12;

type Mend = Edit & Pick<Change, 'label' | 'cells'>;

interface Unsolvable {
  board: Board;
  /** Up to `most` solutions of the level after `edit`. */
  solve(edit: Edit, most: number): number[][];
}

/** Ways to give a level a solution. Those that leave exactly one come first. */
export function makeSolvable(level: TentsLevel, control: Control): Offer[] {
  const { verdict, findings } = analyse(level, { control });
  if (verdict !== 'none') throw new InputError('The level is not known to lack a solution.');
  const board = new Board(level);
  const queries = new SolverQueries(control);
  const after = (edit: Edit): TentsLevel => ({ ...level, ...patchOf(level, board, edit) });
  const solve: Unsolvable['solve'] = (edit, most) =>
    queries.solutions(after(edit), most, stepsPerQuery) ?? [];
  const keepsLocks = lockGuardOf(lockedValuesOf, level);
  const marked = new Set(findings.flatMap(({ cells }) => cells.map((cell) => board.cellAt(cell))));
  const suspects = board.cells
    .filter((cell) => board.marks[cell] !== unknown)
    .sort((a, b) => Number(marked.has(b)) - Number(marked.has(a)));

  const sorts: Iterable<Mend>[] = [
    recounts({ board, solve }, board.columns),
    recounts({ board, solve }, board.rows),
    clueMends({ board, solve }),
    cellMends(board, suspects),
  ];
  const found = sorts.map((mends, done) => {
    control.report({ done, total: sorts.length, note: 'Trying changes' });
    queries.allow(stepsPerSort);
    const working: { mend: Mend; count: number }[] = [];
    for (const mend of mends) {
      const count = keepsLocks(after(mend)) ? solve(mend, 2).length : 0;
      if (count > 0) working.push({ mend, count });
      const uniques = working.filter((each) => each.count === 1).length;
      if (queries.isSpent || uniques === mostPerSort) break;
    }
    return working.sort((a, b) => a.count - b.count);
  });
  const labels = new Set<string>();
  return [...inTurn(found.map((working) => working.slice(0, mostPerSort)))]
    .sort((a, b) => a.count - b.count)
    .filter(({ mend }) => !labels.has(mend.label) && labels.add(mend.label))
    .slice(0, mostOffers)
    .map(({ mend, count }) => {
      const next = after(mend);
      if (count > 1) return offerOf(`${mend.label} (several solutions)`, next, mend.cells, null);
      return offerOf(mend.label, next, mend.cells, analyse(next, { control }).rating);
    });
}

function wrongLines(lines: readonly Line[], tents: readonly number[]): Line[] {
  const isTent = new Set(tents);
  return lines.filter((line) => line.clue !== null && line.clue !== tentsIn(line, isTent));
}

/** Trusts the other axis, and counts `lines` from its solutions, the nearest first. */
function* recounts({ solve }: Unsolvable, lines: Line[]): Generator<Mend> {
  const solutions = solve({ hide: lines }, recountsWeighed);
  solutions.sort((a, b) => wrongLines(lines, a).length - wrongLines(lines, b).length);
  const label = `Recount the ${lines[0].axis} clues`;
  for (const tents of solutions) yield { label, cells: [], tents };
}

/** Puts back every clue that can be met, and then changes or hides the rest. */
function* clueMends({ board, solve }: Unsolvable): Generator<Mend> {
  const clued = board.lines.filter(({ clue }) => clue !== null);
  let best: number[] | undefined;
  for (const order of [clued, clued.toReversed()]) {
    let tents = solve({ hide: clued }, 1).at(0);
    if (!tents) return;
    let hide = clued;
    for (const line of order) {
      const fewer = hide.filter((other) => other !== line);
      const isMet: boolean = wrongLines([line], tents).length === 0;
      const next: number[] | undefined = isMet ? tents : solve({ hide: fewer }, 1).at(0);
      if (next) [hide, tents] = [fewer, next];
    }
    if (!best || wrongLines(clued, tents).length < wrongLines(clued, best).length) best = tents;
  }
  const wrong = best ? wrongLines(clued, best) : [];
  if (wrong.length === 0) return;
  const isTent = new Set(best);
  const clues = `the ${wrong.length === 1 ? 'clue' : 'clues'} of ${describeLines(wrong)}`;
  const values =
    wrong.length > 3 ? '' : ` to ${listed(wrong.map((line) => tentsIn(line, isTent)))}`;
  yield { label: `Change ${clues}${values}`, cells: [], tents: best };
  yield { label: `Hide ${clues}`, cells: [], hide: wrong, tents: best };
}

/** One tree or given cell removed, one tree moved a step, or the tree added that the clues count. */
function* cellMends(board: Board, suspects: number[]): Generator<Mend> {
  const isEmpty = (cell: number): boolean => board.marks[cell] === unknown;
  if (Math.max(clueTotal(board.rows), clueTotal(board.columns)) === board.trees.length + 1) {
    for (const cell of board.cells.filter(isEmpty)) {
      yield {
        label: `Add a tree at ${placeName(board, cell)}`,
        cells: [cell],
        marks: [[cell, tree]],
      };
    }
  }
  for (const cell of suspects) yield clearCell(board, cell);
  for (const from of suspects.filter((cell) => board.marks[cell] === tree)) {
    for (const to of board.near(from, board.touching, isEmpty)) yield moveTree(board, from, to);
  }
}
