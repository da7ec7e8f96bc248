/** Runs the suites whose names hold FILTER. Exits with 1 if a target is missed or a suite cannot run. */
import { cpus } from 'node:os';
import { appScale, appSoak } from './app/catalogue-size.ts';
import { commitCost } from './app/commit.ts';
import { appRest, appTasks, appVerdict } from './app/dragging.ts';
import { runsImport } from './app/importing-runs.ts';
import { design } from './design.ts';
import { fitAnalyse } from './fit/analyse.ts';
import { fitGenerate } from './fit/generate.ts';
import { fitTilings } from './fit/tilings.ts';
import { kitGenerate } from './kit/generate.ts';
import { kitRating } from './kit/rating.ts';
import { kitSolve } from './kit/solve.ts';
import { kitVerdict } from './kit/verdict.ts';
import { packCheck } from './pack/check.ts';
import { commandStart } from './pack/command.ts';
import { packSource } from './pack/source.ts';
import { stackSearch } from './stack/search.ts';
import { stackSolve } from './stack/solve.ts';
import { Unavailable, type Row, type Suite } from './suite.ts';
import { amountOf, isMissed, tableOf } from './table.ts';
import { tentsAnalyse } from './tents/analyse.ts';
import { tentsGenerate } from './tents/generate.ts';
import { tentsSolve, tentsSolveSparse } from './tents/solve.ts';

const suites: Suite[] = [
  tentsGenerate,
  tentsSolve,
  tentsSolveSparse,
  tentsAnalyse,
  fitTilings,
  fitAnalyse,
  fitGenerate,
  stackSolve,
  stackSearch,
  kitSolve,
  kitGenerate,
  kitVerdict,
  kitRating,
  design,
  commandStart,
  packCheck,
  packSource,
  commitCost,
  runsImport,
  appVerdict,
  appRest,
  appTasks,
  appScale,
  appSoak,
];

const filter = process.argv[2] ?? '';
const chosen = suites.filter(({ name }) => name.includes(filter));
if (chosen.length === 0) {
  console.error(`No suite matches "${filter}": ${suites.map(({ name }) => name).join(', ')}.`);
  process.exit(2);
}

const rows: Row[] = [];
for (const suite of chosen) {
  console.error(`Running ${suite.name}`);
  try {
    for await (const row of suite.run()) {
      rows.push(row);
      console.error(`  ${row.work}: ${amountOf(row, row.ours)}`);
    }
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
console.log(`On ${cpus()[0]?.model}, Node ${process.versions.node}\n\n${tableOf(rows)}`);
if (rows.some(isMissed)) process.exitCode = 1;
