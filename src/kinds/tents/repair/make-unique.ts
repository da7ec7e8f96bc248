import { errorsOf, type Offer } from '../../../kit/analysis.ts';
import type { Control } from '../../../kit/control.ts';
import { InputError } from '../../../kit/errors.ts';
import { capitalised, counted, listed } from '../../../kit/words.ts';
import { analyse } from '../analyse.ts';
import { tent } from '../board.ts';
import { tentsIn } from '../edit.ts';
import type { TentsLevel } from '../level.ts';
import {
  changed,
  giveCell,
  inTurn,
  showClue,
  treeMoves,
  unlocked,
  type Change,
  type SolvedLevel,
} from './changes.ts';
import { mostOffers, offerOf, SolverQueries } from './queries.ts';

const mostRivals = 16;
const stepsPerSearch = 2_000_000;
const mostPerSort = 3;

/** A solution other than the intended one, as its tent cells. */
type Rival = Set<number>;
/** A change, and how many rivals it is sure to rule out. */
type Candidate = { change: Change; ruledOut: number };
/** Gives the changes of one sort: moved trees, shown clues or given cells. */
type Sort = (solved: SolvedLevel, rivals: Rival[]) => Iterable<Candidate>;

const mostTellingFirst = (candidates: Candidate[]): Candidate[] =>
  candidates.filter(({ ruledOut }) => ruledOut > 0).sort((a, b) => b.ruledOut - a.ruledOut);

function disputedCells({ tents }: SolvedLevel, rivals: Rival[]): number[] {
  const isTent = new Set(tents);
  return [...new Set([...tents, ...rivals.flatMap((rival) => [...rival])])].filter((cell) =>
    rivals.some((rival) => rival.has(cell) !== isTent.has(cell)),
  );
}

const showing: Sort = ({ board, tents }, rivals) => {
  const isTent = new Set(tents);
  const hidden = board.lines.filter(({ clue }) => clue === null);
  return mostTellingFirst(
    hidden.map((line) => ({
      change: showClue(line),
      ruledOut: rivals.filter((rival) => tentsIn(line, rival) !== tentsIn(line, isTent)).length,
    })),
  );
};

const giving: Sort = (solved, rivals) =>
  mostTellingFirst(
    disputedCells(solved, rivals).map((cell) => {
      const isTent = solved.tents.includes(cell);
      const ruledOut = rivals.filter((rival) => rival.has(cell) !== isTent).length;
      return { change: giveCell(solved, cell), ruledOut };
    }),
  );

/** A moved tree can also let new rivals in, so how many it rules out is not sure. */
const moving: Sort = function* (solved, rivals) {
  const { board } = solved;
  const disputed = new Set(disputedCells(solved, rivals));
  const trees = board.trees.filter((cell) => board.beside.some((by) => disputed.has(cell + by)));
  for (const change of treeMoves(solved, trees)) yield { change, ruledOut: 0 };
};

const withinLocks = (sort: Sort): Sort =>
  function* (solved, rivals) {
    for (const candidate of sort(solved, rivals)) {
      if (!unlocked(solved, [candidate.change]).next().done) yield candidate;
    }
  };

/** Ways to leave only the intended solution: fewest changes first, and each sort in turn. */
export function makeUnique(level: TentsLevel, control: Control): Offer[] {
  const queries = new SolverQueries(control);
  const solved = queries.withSolution(level);
  if (!solved) throw new InputError('No solution was found, so there is none to single out.');
  const rivals = rivalsOf(solved, queries);
  if (rivals?.length === 0) throw new InputError('The level already has exactly one solution.');
  if (!rivals) return [];

  const sorts = [moving, showing, giving].map(withinLocks);
  const found = sorts.map((sort, done) => {
    control.report({ done, total: sorts.length + 1, note: 'Trying changes' });
    const singles = singlesOf(sort, solved, rivals, queries);
    return singles.length > 0 ? singles : combinationOf(sort, solved, rivals, queries);
  });
  control.report({ done: sorts.length, total: sorts.length + 1, note: 'Rating the fixes' });

  const ranked: { offer: Offer; cost: number }[] = [];
  for (const changes of inTurn(found)) {
    if (ranked.length === mostOffers) break;
    const label = labelOf(changes);
    if (ranked.some(({ offer }) => offer.label === label)) continue;
    const next = changes.reduce(changed, solved).level;
    const analysis = analyse(next, { control });
    if (analysis.verdict !== 'unique' || errorsOf(analysis).length > 0) continue;
    const cells = changes.flatMap((change) => change.cells);
    // An offer that leaves a warning comes after all that leave none.
    const cost = changes.length + 100 * analysis.findings.length;
    ranked.push({ offer: offerOf(label, next, cells, analysis.rating), cost });
  }
  return ranked.sort((a, b) => a.cost - b.cost).map(({ offer }) => offer);
}

function rivalsOf(
  { level, tents }: SolvedLevel,
  queries: SolverQueries,
  most = mostRivals,
): Rival[] | undefined {
  const solutions = queries.solutions(level, most + 1) ?? queries.solutions(level, 2);
  return solutions
    ?.map((solution) => new Set(solution))
    .filter((rival) => tents.some((cell) => !rival.has(cell)))
    .slice(0, most);
}

function singlesOf(
  sort: Sort,
  solved: SolvedLevel,
  rivals: Rival[],
  queries: SolverQueries,
): Change[][] {
  const singles: Change[][] = [];
  queries.allow(stepsPerSearch / 2);
  for (const { change, ruledOut } of sort(solved, rivals)) {
    const isHopeless = ruledOut > 0 && ruledOut < rivals.length;
    if (isHopeless || queries.isSpent || singles.length === mostPerSort) break;
    if (queries.isUnique(changed(solved, change).level)) singles.push([change]);
  }
  return singles;
}

/** Makes changes of `sort` while they help, then gives cells, and drops the needless changes. */
function combinationOf(
  sort: Sort,
  start: SolvedLevel,
  first: Rival[],
  queries: SolverQueries,
): Change[][] {
  let changes: Change[] = [];
  let solved = start;
  let rivals: Rival[] | undefined = first;
  queries.allow(stepsPerSearch / 2);
  while (rivals && rivals.length > 0) {
    const change: Change | undefined =
      helpfulChange(sort, solved, rivals, queries) ??
      (changes.length > 0
        ? helpfulChange(withinLocks(giving), solved, rivals, queries)
        : undefined);
    if (!change) return [];
    changes.push(change);
    solved = changed(solved, change);
    rivals = rivalsOf(solved, queries);
  }
  if (!rivals) return [];
  queries.allow(stepsPerSearch / 2);
  // A later change may rest on the cell that a tree left, so moves are kept.
  for (const spare of changes.filter(({ cells }) => cells.length < 2)) {
    if (queries.isSpent) break;
    const rest = changes.filter((change) => change !== spare);
    if (queries.isUnique(rest.reduce(changed, start).level)) changes = rest;
  }
  return [changes];
}

function helpfulChange(
  sort: Sort,
  solved: SolvedLevel,
  rivals: Rival[],
  queries: SolverQueries,
): Change | undefined {
  for (const { change, ruledOut } of sort(solved, rivals)) {
    if (ruledOut > 0) return change;
    if (queries.isSpent) break;
    const left = rivalsOf(changed(solved, change), queries, rivals.length);
    if (left && left.length < rivals.length) return change;
  }
  return undefined;
}

function labelOf(changes: Change[]): string {
  if (changes.length === 1) return changes[0].label;
  const moves = changes.filter(({ cells }) => cells.length === 2).length;
  const clues = changes.filter(({ show }) => show).length;
  const cells = changes.length - moves - clues;
  const tents = changes.filter(({ marks }) => marks?.[0][1] === tent).length;
  const parts = [
    moves > 0 && `move ${counted(moves, 'tree')}`,
    clues > 0 && `show ${counted(clues, 'clue')}`,
    cells > 0 && `give ${counted(cells, tents === cells ? 'tent' : 'cell')}`,
  ];
  return capitalised(listed(parts.filter((part) => part !== false)));
}
