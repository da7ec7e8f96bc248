import { akari } from '../../src/kinds/akari/index.ts';
import { nonogram } from '../../src/kinds/nonogram/index.ts';
import { starbattle } from '../../src/kinds/starbattle/index.ts';
import type { Cell } from '../../src/kit/cell.ts';
import { unattended } from '../../src/kit/control.ts';
import type { GenerateRequest } from '../../src/kit/generator.ts';
import { judge } from '../../src/kit/phases.ts';
import { seededRandom } from '../../src/kit/random.ts';
import { drawnPictureOf, sizeOf, type GridLevel } from '../../src/kit/rules/board.ts';
import { editsAt } from '../../src/kit/rules/edits.ts';
import type { GridKind } from '../../src/kit/rules/grid-kind.ts';
import { cpuTimeOf, frame, quantile, type Row, type Suite } from '../suite.ts';

const [levelCount, sessionsPerLevel, editsPerSession] = [8, 5, 5];

/** A generated level after each of a few random edits of one cell, several times over. */
function* draftsOf(kind: GridKind, request: GenerateRequest): Iterable<GridLevel> {
  const { definition } = kind;
  const level = kind.generate(request);
  const { width, height } = sizeOf(level);
  const random = seededRandom('drafts', request.seed);
  for (let session = 0; session < sessionsPerLevel; session++) {
    for (let [draft, made] = [level, 0]; made < editsPerSession;) {
      const cell: Cell = [random.below(height), random.below(width)];
      const edits = editsAt(definition, draft, cell, drawnPictureOf(definition, draft));
      if (edits.length === 0) continue;
      yield (draft = edits[random.below(edits.length)].level);
      made++;
    }
  }
}

function rowOf(kind: GridKind, side: number, options = {}, note = ''): Row {
  const size = { width: side, height: side };
  const drafts = Array.from({ length: levelCount }, (_, seed) => [
    ...draftsOf(kind, { ...options, size, seed: `${seed}` }),
  ]).flat();
  // The app keeps one worker for analysis, so its code is compiled after the first few edits.
  for (const draft of drafts) judge(kind, draft, unattended);
  const times = drafts.map((draft) => cpuTimeOf(() => judge(kind, draft, unattended)));
  const work = `Verdict, 95th percentile of ${times.length} drafts, ${side}×${side} ${kind.label}${note}`;
  return { work, ours: quantile(times, 0.95), peer: { name: '1 frame', time: frame }, target: 1 };
}

export const kitVerdict: Suite = {
  name: 'kit-verdict',
  *run(): Iterable<Row> {
    yield rowOf(akari, 14);
    yield rowOf(starbattle, 10, { stars: 2 }, ' with 2 stars');
    yield rowOf(nonogram, 20);
  },
};
