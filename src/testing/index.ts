/** `levelproof/testing`: the conformance check as vitest suites. Pass each `import.meta.url`. */
import { afterAll, describe, test } from 'vitest';
import { suiteNames, suiteTitles, type SuiteName } from '../core/pack/problem.ts';
import type { CheckReport } from '../host/pack/check-pack.ts';
import { assertPasses, checkGame, findGame } from './game.ts';

const promises: Record<SuiteName, string> = {
  declaration: 'the brand, the catalogue and the files agree',
  walk: 'every stage walks to a solve, with the figures that shipped',
  opening: 'every stage opens with its pieces clear and scrambled',
  shell: 'src/ holds exactly brand.js and main.jsx',
};

export { describeKind, type KindTestOptions } from './kind.ts';

export interface SuiteOptions {
  /** A studio's own kinds: packages, or paths from the calling file. */
  kinds?: string[];
}

/** The suites of a test file share one check, which is forgotten when they end. */
const checks = new Map<string, Promise<CheckReport>>();

function describeSuite(suite: SuiteName, from: string | URL, options?: SuiteOptions): void {
  const folder = findGame(from);
  afterAll(() => void checks.delete(folder));
  describe(suiteTitles[suite], () => {
    // The time grows with the pack, and every search has a budget, so there is no limit.
    test(promises[suite], { timeout: 0 }, async () => {
      const check = checks.get(folder) ?? checkGame(folder, from, options?.kinds);
      checks.set(folder, check);
      const report = await check;
      if (suite === 'walk') for (const sentence of report.notCompared) console.warn(sentence);
      if (suite === 'declaration') for (const sentence of report.warnings) console.warn(sentence);
      assertPasses(suite, report);
    });
  });
}

/** Registers all four suites for the game whose folder holds the calling file, at any depth. */
export function describeGameShell(from: string | URL, options?: SuiteOptions): void {
  for (const suite of suiteNames) describeSuite(suite, from, options);
}

/** Solutions hold, walks reach a solve, and metrics, ratings and rewards are the derived ones. */
export function describeBoardWalk(from: string | URL, options?: SuiteOptions): void {
  describeSuite('walk', from, options);
}

/** No piece overlaps another or the board, crowds the board, or gives the solution away. */
export function describeOpeningLayout(from: string | URL, options?: SuiteOptions): void {
  describeSuite('opening', from, options);
}

/** The brand, the catalogue, the checksums and the files on disk agree. */
export function describePackDeclaration(from: string | URL, options?: SuiteOptions): void {
  describeSuite('declaration', from, options);
}

/** src/ holds exactly brand.js and main.jsx. */
export function describeShell(from: string | URL, options?: SuiteOptions): void {
  describeSuite('shell', from, options);
}
