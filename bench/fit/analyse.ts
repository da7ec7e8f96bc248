import { autoCut } from '../../src/kinds/fit/generator/cut.ts';
import { fit } from '../../src/kinds/fit/index.ts';
import type { FitLevel } from '../../src/kinds/fit/level.ts';
import { unattended } from '../../src/kit/control.ts';
import { Cancelled } from '../../src/kit/errors.ts';
import { seededRandom } from '../../src/kit/random.ts';
import { cpuTimeOf, frame, quantile, type Row, type Suite } from '../suite.ts';

const [cuts, repeats] = [20, 10];

export const fitAnalyse: Suite = {
  name: 'fit-analyse',
  *run(): Iterable<Row> {
    const levels = levelsOfThirtyPieces();
    const timeOf = (level: FitLevel): number =>
      cpuTimeOf(() => Array.from({ length: repeats }, () => analyseUpToCount(level))) / repeats;
    // The app keeps one worker for analysis, so its code is compiled after the first few edits.
    levels.forEach(timeOf);
    yield {
      work: `Fit warnings, walk and rating, 95th percentile of ${cuts} cuts, 17×10 in 30 pieces`,
      ours: quantile(levels.map(timeOf), 0.95),
      peer: { name: '1 frame', time: frame },
      target: 4,
    };
  },
};

function levelsOfThirtyPieces(): FitLevel[] {
  const board: FitLevel = { kind: 'fit', rows: 17, cols: 10, pieces: [] };
  const levels: FitLevel[] = [];
  for (let seed = 0; levels.length < cuts; seed++) {
    const level = autoCut(board, { smallest: 4, largest: 7 }, seededRandom(seed), unattended);
    if (level.pieces.length === 30) levels.push(fit.complete(level));
  }
  return levels;
}

function analyseUpToCount(level: FitLevel): void {
  try {
    fit.analyse(level, {
      onPhase({ rating }): void {
        if (rating) throw new Cancelled();
      },
    });
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
  }
}
