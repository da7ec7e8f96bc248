import type { Analysis, Rating, Step } from '../engine/analysis.ts';
import type { Level } from '../engine/level.ts';
import { titleOf } from '../engine/pack/stage.ts';
import { capitalised, counted } from '../engine/words.ts';

/** An analysis as text for people. */
export function describeAnalysis(level: Level, place: string, analysis: Analysis): string {
  const { summary, verdict, solutions, solution, rating, findings, walk } = analysis;
  const count = `${solutions.exact ? '' : 'at least '}${counted(solutions.count, 'solution')}`;
  const lines = [
    `${titleOf(level)} (${place})`,
    `Verdict: ${verdict}${verdict === 'unknown' ? '' : ` (${count})`}. ${summary}`,
    ...(rating ? describeRating(rating) : []),
    ...findings.map(
      ({ severity, code, message }) => `${capitalised(severity)} [${code}]: ${message}`,
    ),
    ...section(
      verdict === 'unique' ? 'Solution' : 'A solution',
      [solution ?? []].flat().map(shown),
    ),
    ...section(`Walk, in ${counted(walk.length, 'step')}`, describeWalk(walk)),
  ];
  return `${lines.join('\n')}\n`;
}

function describeRating({ overall, tier, dimensions }: Rating): string[] {
  const parts = Object.entries(dimensions).map(([name, score]) => `${name} ${score.toFixed(1)}`);
  return [`Estimated rating: ${overall.toFixed(1)} of 10, ${tier} (${parts.join(', ')})`];
}

function describeWalk(walk: readonly Step[]): string[] {
  const width = String(walk.length).length;
  return walk.map(({ name, text, choices }, index) => {
    const weighed = choices > 1 ? ` (${choices} choices)` : '';
    return `${String(index + 1).padStart(width)}. ${name}${weighed}: ${text}`;
  });
}

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`${heading}:`, ...lines.map((line) => `  ${line}`)] : [];
}

const shown = (part: unknown): string => (typeof part === 'string' ? part : JSON.stringify(part));
