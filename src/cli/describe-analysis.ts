import { chosenRating, ratedAsOf, sourceLabels } from '../core/rated-as.ts';
import { titleOf } from '../core/registry.ts';
import { registry } from '../kinds/index.ts';
import type { Analysis, Rating, Step } from '../kit/analysis.ts';
import type { Level, RatedAs } from '../kit/level.ts';
import { capitalised, counted } from '../kit/words.ts';

export interface QueueShare {
  solved: number;
  total: number;
}

export interface Report extends Analysis {
  queues?: QueueShare;
  listed?: unknown[];
}

/** An analysis as text for people. */
export function describeAnalysis(level: Level, place: string, analysis: Report): string {
  const { summary, verdict, solutions, solution, rating, hardness, findings, walk, queues } =
    analysis;
  const count = `${solutions.exact ? '' : 'at least '}${counted(solutions.count, 'solution')}`;
  const lines = [
    `${titleOf(registry, level)} (${place})`,
    `Verdict: ${verdict}${verdict === 'unknown' ? '' : ` (${count})`}. ${summary}`,
    ...(queues ? [describeQueues(queues)] : []),
    ...(rating ? describeRating(rating, ratedAsOf(registry, level)) : []),
    ...(hardness ? [`  ${hardness.reason}`] : []),
    ...findings.map(
      ({ severity, code, message }) => `${capitalised(severity)} [${code}]: ${message}`,
    ),
    ...section(
      verdict === 'unique' ? 'Solution' : 'A solution',
      [solution ?? []].flat().map(shown),
    ),
    ...(analysis.listed ?? []).flatMap((each, index) =>
      section(`Solution ${index + 1}`, [each].flat().map(shown)),
    ),
    ...section(`Walk, in ${counted(walk.length, 'step')}`, describeWalk(walk)),
  ];
  return `${lines.join('\n')}\n`;
}

function describeQueues({ solved, total }: QueueShare): string {
  return `Queues: ${solved} of ${total} can be solved (${((100 * solved) / total).toFixed(2)}%)`;
}

function describeRating(estimate: Rating, ratedAs?: RatedAs): string[] {
  const { overall, tier, dimensions, length } = estimate;
  const parts = Object.entries(dimensions).map(([name, score]) => `${name} ${score.toFixed(1)}`);
  const chosen = chosenRating(estimate, ratedAs);
  return [
    ...(ratedAs
      ? [`Rating: ${chosen.overall.toFixed(1)}, ${chosen.tier}, ${sourceLabels[chosen.source]}`]
      : []),
    `Estimated rating: ${overall.toFixed(1)} of 10, ${tier} (${parts.join(', ')}), length ${length}`,
  ];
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
