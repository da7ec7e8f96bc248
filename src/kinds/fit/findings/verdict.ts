/** What the solver's answer means for the designer. */
import type { Fix } from '../../../kit/analysis.ts';
import { counted, figure, listedBriefly } from '../../../kit/words.ts';
import type { FitLevel, Piece } from '../level.ts';
import { outlineOf, withoutGiven } from '../shape.ts';
import type { Cause } from '../solver/causes.ts';
import type { FitAnalysis, FitFinding } from '../types.ts';
import { autoCutFix, capped, cutFault } from './finding.ts';

type Solutions = FitAnalysis['solutions'];

export function summaryOf(solutions: Solutions, reason?: { message: string }): string {
  if (solutions.count > 0) return `The board has ${tilingsOf(solutions)}.`;
  if (!solutions.exact) return 'No tiling was found within the budget.';
  return reason ? `No tiling. ${reason.message}` : 'No tiling.';
}

function tilingsOf({ count, exact, upToSymmetry = count }: Solutions): string {
  if (!exact) return `at least ${counted(count, 'tiling')}`;
  if (count === 1) return 'exactly one tiling';
  const classes = upToSymmetry < count ? `, or ${figure(upToSymmetry)} up to symmetry` : '';
  return counted(count, 'tiling') + classes;
}

/** Nothing for tilings that are all turned copies of one. Only a finished cut gets fixes. */
export function severalTilings(solutions: Solutions, isCut: boolean): FitFinding[] {
  const { count, upToSymmetry = count } = solutions;
  if (upToSymmetry < 2) return [];
  const message = `The pieces have ${tilingsOf(solutions)}. Any of them finishes the level.`;
  const fixes = isCut ? [{ label: 'Leave one tiling', offers: 'make-unique' }] : [];
  const title = 'Several tilings';
  return [cutFault({ code: 'several-tilings', severity: 'info', title, message, fixes })];
}

export function findingsOfCauses(level: FitLevel, causes: readonly Cause[]): FitFinding[] {
  const { rows, cols } = level;
  const hand = withoutGiven(level).pieces;
  const findings = causes.map(({ code, title, message, shapes, cells }) => {
    const pieces = shapes.map((index) => hand[index].id);
    const finding = cutFault({ code, title, message, cells, pieces });
    if (code === 'no-pieces') return { ...finding, fixes: [autoCutFix(level)] };
    if (code === 'empty-board') {
      return {
        ...finding,
        fixes: [{ label: 'Fill the board', patch: { outline: outlineOf({ rows, cols }) } }],
      };
    }
    if (code !== 'fits-nowhere') return finding;
    const subject = `${listedBriefly(pieces)} ${pieces.length === 1 ? 'fits' : 'fit'} nowhere`;
    const others = level.pieces.filter(({ id }) => !pieces.includes(id));
    const fixes = [{ label: `Remove ${listedBriefly(pieces)}`, patch: { pieces: others } }];
    return { ...finding, title: subject, message: `${subject}, even on the empty board.`, fixes };
  });
  return capped(findings);
}

export function needsTurning(turns: 4 | 8): FitFinding {
  const [turning, done, doing] =
    turns === 4 ? ['rotate', 'turned', 'turning'] : ['flip', 'mirrored', 'turning and flipping'];
  return cutFault({
    code: 'needs-turning',
    title: `The pieces fit only when ${done}`,
    message: `The pieces fill the board only if some are ${done}, which this level does not allow.`,
    fixes: [{ label: `Allow ${doing}`, patch: { turning } }],
  });
}

export function noTiling(): FitFinding {
  const message = 'The areas agree, but a full search shows that the pieces cannot fill the board.';
  return cutFault({ code: 'no-tiling', title: 'No tiling', message });
}

export function adoption(pieces: readonly Piece[]): Fix {
  return { label: 'Adopt the first tiling', patch: { pieces } };
}

/** `tiled` is the pieces as they lie in the first tiling, if the search found one. */
export function noSolutionChosen(level: FitLevel, tiled: readonly Piece[] | undefined): FitFinding {
  const pieces = level.pieces.filter(({ home }) => !home).map(({ id }) => id);
  const loose = `${listedBriefly(pieces)} ${pieces.length === 1 ? 'has' : 'have'} no home on the board`;
  const advice = tiled
    ? 'Adopt a tiling, so that the level can be walked and rated.'
    : 'No tiling was found within the budget; a longer search may find one.';
  return cutFault({
    code: 'no-solution-chosen',
    title: 'No solution is chosen yet',
    message: `${loose}. ${advice}`,
    pieces,
    fixes: tiled ? [adoption(tiled)] : [],
  });
}
