/** Whether importing the runs of one level takes time in step with their number. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import content from '../../fixtures/content.json' with { type: 'json' };
import { runSchema, runsFileOf } from '../../src/core/playtest/run.ts';
import { Catalogue } from '../../src/main/catalogue/catalogue.ts';
import { importRuns } from '../../src/main/runs/importing.ts';
import { cpuTimeOf, type Row, type Suite } from '../suite.ts';

function timeToImport(count: number): number {
  const run = runSchema.parse(content.runs[0]);
  const runs = Array.from({ length: count }, (_, id) => ({ ...run, id: `${id}`, tester: `${id}` }));
  const folder = mkdtempSync(join(tmpdir(), 'levelproof-bench-'));
  const catalogue = new Catalogue(join(folder, 'bench.levelproof'), 'bench');
  try {
    const path = join(folder, 'sent.levelruns');
    writeFileSync(path, runsFileOf(runs));
    catalogue.apply([{ type: 'putLevel', level: run.level }]);
    const time = cpuTimeOf(() => importRuns(catalogue, [path]));
    if (catalogue.runs.list(run.level.id).length !== count) throw new Error('A run was lost.');
    return time;
  } finally {
    catalogue.close();
    rmSync(folder, { recursive: true });
  }
}

export const runsImport: Suite = {
  name: 'runs-import',
  *run(): Iterable<Row> {
    timeToImport(1000);
    const peer = { name: '15 × 1,000 runs', time: 15 * timeToImport(1000) };
    yield { work: 'Import 10,000 runs of one level', ours: timeToImport(10_000), peer, target: 1 };
  },
};
