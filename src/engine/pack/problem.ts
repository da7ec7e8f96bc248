/** A claim of a pack that does not hold. */
export interface PackProblem {
  suite: 'declaration' | 'walk' | 'opening';
  /** The stage's id, or `null` for the pack as a whole. */
  stage: string | null;
  /** What was checked, such as `metrics.hardestStep`. */
  claim: string;
  message: string;
  /** Set when two values disagree: what the pack says, and what the check found. */
  shipped?: unknown;
  actual?: unknown;
}

export type Claim = Pick<PackProblem, 'suite' | 'stage' | 'claim'>;

/** Fractions agree to 9 decimals; whole numbers and all else must be equal. */
const tolerance = 5e-10;

/** One problem for each part of `actual` that `shipped` does not match. */
export function disagreements(about: Claim, shipped: unknown, actual: unknown): PackProblem[] {
  if (isRecord(shipped) && isRecord(actual)) {
    return Object.keys({ ...actual, ...shipped }).flatMap((key) =>
      disagreements({ ...about, claim: `${about.claim}.${key}` }, shipped[key], actual[key]),
    );
  }
  if (shipped === actual) return [];
  if (typeof shipped === 'number' && typeof actual === 'number' && !Number.isInteger(actual)) {
    if (Math.abs(shipped - actual) <= tolerance) return [];
  }
  const message = `The pack says ${shown(shipped)}, but the check finds ${shown(actual)}.`;
  return [{ ...about, message, shipped: shipped ?? null, actual: actual ?? null }];
}

export function describeProblem({ stage, claim, message }: PackProblem): string {
  return `${stage === null ? 'Pack' : `Stage ${stage}`}, ${claim}: ${message}`;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const shown = (value: unknown): string => JSON.stringify(value) ?? 'nothing';
