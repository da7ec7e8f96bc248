import { Budget } from '../../../kit/budget.ts';
import { cellsOf } from '../../../kit/cell.ts';
import { counted } from '../../../kit/words.ts';
import type { Placement } from '../types.ts';
import { CompactSearch, isCompact } from './compact-search.ts';
import { areaOf, familiesOf } from './poses.ts';
import type { TilingCount, TilingProblem, TilingSearch } from './problem.ts';
import { Scan, type ScanTiling } from './scan.ts';
import { Search } from './search.ts';
import { redundantPoses, symmetriesOf } from './symmetry.ts';
import { tablesOf } from './tables.ts';

/** Steps for a count that runs on every edit. */
export const defaultBudget = 300_000;
const stepsPerCheckpoint = 1 << 14;
const stepsPerReport = 1 << 20;

/** A board with no cells has no tilings. */
export function countTilings(problem: TilingProblem, search: TilingSearch): TilingCount {
  const { outline, isUnlimited = false } = problem;
  const { control, stopAt = Infinity, upToSymmetry = false } = search;
  const keep = isUnlimited ? 0 : Math.min(search.keep, stopAt);
  const families = familiesOf(problem);
  const area = cellsOf(outline).length;
  if (area === 0 || (!isUnlimited && areaOf(families) !== area)) {
    return { count: 0, exact: true, tilings: [], ...(upToSymmetry && { upToSymmetry: 0 }) };
  }

  const scan = new Scan(outline, families);
  const symmetries = symmetriesOf(scan, problem);
  const leftOut = isUnlimited ? [] : redundantPoses(scan, symmetries);
  // With poses left out, each tiling found stands for its turned copies too, which all differ.
  const implied = leftOut.length > 0 ? symmetries : [];
  const mayFix = upToSymmetry && leftOut.length === 0 ? symmetries : [];
  const tilings: Placement[][] = [];
  let [count, fixed] = [0, 0];

  const onTiling = (poseAt: Int32Array): boolean => {
    count += 1 + implied.length;
    for (const symmetry of mayFix) if (symmetry.fixes(poseAt)) fixed++;
    if (tilings.length < keep) {
      const tiling = tilingOf(poseAt);
      const all = [tiling, ...implied.map((symmetry) => symmetry.imageOf(tiling))];
      tilings.push(...all.slice(0, keep - tilings.length).map((each) => scan.placementsOf(each)));
    }
    return count < stopAt;
  };
  const budget = new Budget(search.budget, control, stepsPerCheckpoint);
  budget.reportEvery(stepsPerReport, () => ({ done: budget.spent, note: noteOn(count) }));
  const copies = families.map(({ members }) => (isUnlimited ? area : members.length));
  const tables = tablesOf(scan, leftOut);
  const isPlaceable = isUnlimited || !tables.familyBits.includes(0);
  const Searcher = isCompact(scan, tables, copies) ? CompactSearch : Search;
  const exact = !isPlaceable || new Searcher(scan, tables, copies, budget, onTiling).run();

  // Burnside's lemma: the number of classes is the mean number of tilings that a symmetry fixes.
  const classes = Math.min(Math.ceil((count + fixed) / (1 + symmetries.length)), stopAt);
  const result = { count: Math.min(count, stopAt), exact, tilings };
  return upToSymmetry ? { ...result, upToSymmetry: classes } : result;
}

function tilingOf(poseAt: Int32Array): ScanTiling {
  const tiling: ScanTiling = [];
  poseAt.forEach((pose, cell) => {
    if (pose >= 0) tiling.push({ pose, cell });
  });
  return tiling;
}

function noteOn(count: number): string {
  if (count === 0) return 'No tiling found yet';
  return `At least ${counted(count, 'tiling')}`;
}
