import { isRecord } from '../../kit/collections.ts';

export const suiteTitles = {
  declaration: 'Pack declaration',
  walk: 'Board walk',
  opening: 'Opening layout',
  shell: 'Shell',
} as const;
export type SuiteName = keyof typeof suiteTitles;
export const suiteNames = Object.keys(suiteTitles) as SuiteName[];

/** A claim of a pack that does not hold. */
export interface PackProblem {
  suite: SuiteName;
  /** The stage's id, or `null` for the pack as a whole. */
  stage: string | null;
  /** What was checked, such as `metrics.hardestStep`. */
  claim: string;
  message: string;
  /** What the pack says, and what the check found. */
  shipped: unknown;
  actual: unknown;
  /** What to do about it. */
  remedy: string;
  /** A level could not be read, so the suites that look at levels cannot pass either. */
  unread?: true;
}

export type Claim = Pick<PackProblem, 'suite' | 'stage' | 'claim' | 'remedy' | 'unread'>;

export const remedies = {
  level: 'Change the level in Levelproof and export again.',
  derived:
    'Levelproof works this figure out, so undo any edit by hand. To change it, change the level in Levelproof and export again.',
  files: 'Restore the files from version control, or export the pack from Levelproof again.',
} as const;

/** Numbers agree to 9 decimals, but for these counts, which must be equal. */
const tolerance = 5e-10;
const exactClaims: readonly string[] = ['metrics.hardestStep', 'reward'];

/** One problem for each part of `actual` that `shipped` does not match. */
export function disagreements(about: Claim, shipped: unknown, actual: unknown): PackProblem[] {
  if (shipped === actual) return [];
  if (isRecord(shipped) && isRecord(actual)) {
    return Object.keys({ ...actual, ...shipped }).flatMap((key) =>
      disagreements({ ...about, claim: `${about.claim}.${key}` }, shipped[key], actual[key]),
    );
  }
  if (typeof shipped === 'number' && typeof actual === 'number') {
    if (!exactClaims.includes(about.claim) && Math.abs(shipped - actual) <= tolerance) return [];
  }
  const message = `The pack says ${shown(shipped)}, but the check finds ${shown(actual)}.`;
  return [{ ...about, message, shipped: shipped ?? null, actual: actual ?? null }];
}

/** For a claim that is no figure: `promise` is a noun phrase, and `finding` a sentence. */
export function brokenPromise(about: Claim, promise: string, finding: string): PackProblem {
  const message = `The pack promises ${promise}, but the check finds otherwise. ${finding}`;
  return { ...about, message, shipped: promise, actual: finding };
}

/** The problems that keep a suite from passing. */
export function problemsOf(suite: SuiteName, problems: readonly PackProblem[]): PackProblem[] {
  const needsLevels = suite === 'walk' || suite === 'opening';
  return problems.filter((problem) => problem.suite === suite || (needsLevels && problem.unread));
}

export function describeProblem({ stage, claim, message, remedy }: PackProblem): string {
  return `${stage === null ? 'Pack' : `Stage ${stage}`}, ${claim}: ${message} ${remedy}`;
}

const shown = (value: unknown): string => JSON.stringify(value) ?? 'nothing';
