/** An analysis is told in phases: quick findings, then the verdict, then diagnosis, walk and count. */
import type { z } from 'zod';
import { metricsOf, verdictOf } from './analysis.ts';
import type { Analysis, Finding, Fix, Step, Verdict } from './analysis.ts';
import { unattended, type Control } from './control.ts';
import { lockGuardOf, type LockedValues } from './design/locks.ts';
import { Cancelled } from './errors.ts';
import { finding } from './findings.ts';
import type { AnalyseOptions, PuzzleKind } from './kind.ts';
import { parseWith, type Level } from './level.ts';
import type { Rated } from './rating.ts';

/** The options of an analysis, each with its default filled in. */
export type Phases<A extends Analysis> = Required<AnalyseOptions<A>>;

/** Makes a kind's `analyse`. `work` gets a valid level, and tells each phase but the last. Fixes that would break a lock are withheld. */
export function analysisInPhases<L extends Level, A extends Analysis>(
  kind: {
    label: string;
    schema: z.ZodType<L>;
    defaultBudget: number;
    lockedValuesOf: LockedValues<L>;
  },
  work: (level: L, phases: Phases<A>) => A,
): (level: L, options?: AnalyseOptions<A>) => A {
  return (raw, options = {}) => {
    const { budget = kind.defaultBudget, control = unattended, onPhase = () => {} } = options;
    const { count = false, skipCount = false, verdictOnly = false, known } = options;
    const level = parseWith(kind.schema, raw, `Not a valid ${kind.label} level`);
    const keepsLocks = lockGuardOf(kind.lockedValuesOf, level);
    const isAllowed = (fix: Fix): boolean =>
      !('patch' in fix) || keepsLocks({ ...level, ...fix.patch });
    const allowed = <Known extends Partial<A>>(phase: Known): Known => {
      const findings = phase.findings?.map((it) => ({ ...it, fixes: it.fixes.filter(isAllowed) }));
      return findings ? { ...phase, findings } : phase;
    };
    const analysis = allowed(
      work(level, {
        budget,
        control,
        onPhase: (phase) => onPhase(allowed(phase)),
        count,
        skipCount,
        verdictOnly,
        known,
      }),
    );
    onPhase(analysis);
    return analysis;
  };
}

export function outcomeOf<Solutions extends Analysis['solutions']>(
  solutions: Solutions,
  summary: string,
): { verdict: Verdict; solutions: Solutions; summary: string } {
  return { verdict: verdictOf(solutions), solutions, summary };
}

/** With no arguments, it is that of a level with nothing to walk. */
export function walked<S extends Step = never>(
  walk: S[] = [],
  rated?: Rated,
): { walk: S[] } & Pick<Analysis, 'metrics' | 'rating' | 'hardness'> {
  return { walk, metrics: metricsOf(walk), rating: null, hardness: null, ...rated };
}

/** The analysis of a level that its kind cannot judge. */
export function unjudged(code: string, title: string, message: string): Analysis {
  return {
    ...outcomeOf({ count: 0, exact: false }, 'It cannot be judged.'),
    ...walked(),
    solution: null,
    findings: [finding(code, title, message)],
  };
}

/** A verdict, and the findings that were known before it. They come without their fixes. */
export type Judgement = Pick<Analysis, 'verdict' | 'solutions' | 'summary' | 'findings'>;

const enough = new Cancelled();

/** Analyses a level only as far as its verdict. */
export function judge(kind: PuzzleKind, level: Level, control: Control): Judgement {
  const known: Partial<Analysis> = {};
  function onPhase(phase: Partial<Analysis>): void {
    Object.assign(known, phase);
    if (phase.verdict) throw enough;
  }
  try {
    onPhase(kind.analyse(level, { verdictOnly: true, control, onPhase }));
  } catch (error) {
    if (error !== enough) throw error;
  }
  const { verdict, solutions, summary, findings = [] } = known as Analysis;
  const unfixed = findings.map((finding): Finding => ({ ...finding, fixes: [] }));
  return { verdict, solutions, summary, findings: unfixed };
}
