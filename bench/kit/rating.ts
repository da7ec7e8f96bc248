import { sampleRankCorrelation } from 'simple-statistics';
import { gradedAkari } from '../../corpus/support/kit-puzzles.ts';
import { akari } from '../../src/kinds/akari/index.ts';
import { sizeOf } from '../../src/kit/rules/board.ts';
import { available, type Row, type Suite } from '../suite.ts';

export const kitRating: Suite = {
  name: 'kit-rating',
  *run(): Iterable<Row> {
    const rated = available(gradedAkari).flatMap(({ level, grade }) => {
      const [{ rating }, { width, height }] = [akari.analyse(level), sizeOf(level)];
      return rating ? { grade, rating: rating.overall, cells: width * height } : [];
    });
    const agreementOf = (measure: 'rating' | 'cells'): number =>
      sampleRankCorrelation(
        rated.map((it) => it[measure]),
        rated.map(({ grade }) => grade),
      );
    yield {
      work: `Rating against setters' grades, Spearman over ${rated.length} Akari puzzles`,
      ours: agreementOf('rating'),
      isScore: true,
      peer: { name: 'size alone', time: agreementOf('cells') },
      target: 0.7,
    };
  },
};
