import { tents } from '../../src/kinds/tents/index.ts';
import { cpuTimeOf, frame, quantile, type Row, type Suite } from '../suite.ts';
import { tathamLevels } from './corpus.ts';

export const tentsAnalyse: Suite = {
  name: 'tents-analyse',
  *run(): Iterable<Row> {
    const levels = tathamLevels();
    // The app keeps one worker for analysis, so its code is compiled after the first few edits.
    for (const level of levels) tents.analyse(level);
    const groups = [
      { sizes: 'up to 15×15', least: 1, most: 15, frames: 1, name: '1 frame' },
      { sizes: '30×30', least: 30, most: 30, frames: 6, name: '6 frames' },
    ];
    for (const { sizes, least, most, frames, name } of groups) {
      const times = levels
        .filter(({ grid }) => [grid.length, grid[0].length].every((n) => n >= least && n <= most))
        .map((level) => cpuTimeOf(() => tents.analyse(level)));
      const work = `Whole analysis, 95th percentile of ${times.length} puzzles, ${sizes}`;
      yield { work, ours: quantile(times, 0.95), peer: { name, time: frames * frame }, target: 1 };
    }
  },
};
