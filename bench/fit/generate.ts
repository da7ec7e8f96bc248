import { fit } from '../../src/kinds/fit/index.ts';
import type { FitAnalysis } from '../../src/kinds/fit/types.ts';
import { cpuTimeOf, quantile, type Row, type Suite } from '../suite.ts';

const boards = 392;

/** Upright, from 3×3 to 10×17, and at most twice as tall as wide. */
const sizes = [3, 4, 5, 6, 7, 8, 9, 10].flatMap((width) =>
  Array.from({ length: Math.min(width, 17 - width) + 1 }, (_, more) => ({
    width,
    height: width + more,
  })),
);

export const fitGenerate: Suite = {
  name: 'fit-generate',
  *run(): Iterable<Row> {
    const analyses: FitAnalysis[] = [];
    const ours = cpuTimeOf(() => {
      for (let index = 0; index < boards; index++) {
        const size = sizes[Math.floor((index * sizes.length) / boards)];
        analyses.push(fit.analyse(fit.generate({ size, seed: `${index}` })));
      }
    });
    const kept = analyses.map(({ findings, rating, opening }) => {
      const isFaulty = findings.some(({ severity }) => severity !== 'info');
      if (isFaulty || !rating || !opening) throw new Error('A level is faulty.');
      return opening.kept;
    });
    const median = quantile(kept, 0.5).toFixed(2);
    yield { work: `Cut, rate and lay out ${boards} Fit boards (median kept ${median})`, ours };
  },
};
