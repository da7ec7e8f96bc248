/** Everything that a worker thread can be asked to do. */
import { orderPack, precedencesOf, type Campaign } from '../../core/campaign/constraints.ts';
import type { Entry } from '../../core/campaign/entry.ts';
import { generateNear, type RatedLevel } from '../../core/campaign/generate-near.ts';
import type { Slot } from '../../core/campaign/order.ts';
import { reviewCampaign, type Review, type ReviewedStage } from '../../core/campaign/review.ts';
import { missingRatings } from '../../core/campaign/shortfall.ts';
import { candidateOf, searchLike, type Candidate } from '../../core/candidate.ts';
import { readLevelBytes } from '../../core/formats/read.ts';
import { deriveClaims } from '../../core/pack/stage.ts';
import { advise, type Advice } from '../../core/playtest/advise.ts';
import { lessonOf, type Lesson } from '../../core/playtest/lesson.ts';
import { chosenRating, ratedAsOf } from '../../core/rated-as.ts';
import { registry } from '../../kinds/index.ts';
import type { Analysis } from '../../kit/analysis.ts';
import type { Control } from '../../kit/control.ts';
import type { Found } from '../../kit/design/search.ts';
import { InputError } from '../../kit/errors.ts';
import type { GenerateRequest } from '../../kit/generator.ts';
import { parseWith, type Level } from '../../kit/level.ts';
import { judge } from '../../kit/phases.ts';
import { fingerprintOf } from '../fingerprint.ts';
import { compareEditions, readEarlierPack } from '../pack/read-edition.ts';
import { checkStageFiles, readStageFile } from '../pack/stage-file.ts';
import { completeLevel, completeReading } from '../read/complete.ts';
import { packed } from '../read/reading-parts.ts';
import { syncSource } from '../source/sync.ts';

export interface JobContext {
  control: Control;
  onPhase(known: Partial<Analysis>): void;
}

const table = {
  analyse(
    { level, budget, count }: { level: Level; budget?: number; count?: boolean },
    { control, onPhase }: JobContext,
  ): Analysis {
    // The walk is by far the largest part, so it is copied only with the whole answer.
    const tell = (known: Partial<Analysis>): void => onPhase({ ...known, walk: undefined });
    return registry.kindNamed(level.kind).analyse(level, { budget, count, control, onPhase: tell });
  },

  listSolutions: (
    { level, most, budget }: { level: Level; most: number; budget?: number },
    { control }: JobContext,
  ): unknown[] =>
    most > 0 ? registry.kindNamed(level.kind).listSolutions(level, most, { budget, control }) : [],

  /** Takes a level as JSON and gives a `Judgement` as JSON, so that main only hands texts on. */
  judge(json: string, { control }: JobContext): string {
    const level = JSON.parse(json) as Level;
    return JSON.stringify(judge(registry.kindNamed(level.kind), level, control));
  },

  task(
    { level, task, input }: { level: Level; task: string; input?: unknown },
    { control }: JobContext,
  ): unknown {
    const valid = registry.parseLevel(level);
    const { tasks, label } = registry.kindNamed(valid.kind);
    if (!Object.hasOwn(tasks, task)) throw new InputError(`${label} has no task "${task}".`);
    const validInput = parseWith(tasks[task].input, input, `Not a valid input for "${task}"`);
    return tasks[task].run(valid, validInput, control);
  },

  advise: ({ level, moves }: { level: Level; moves: unknown[] }, { control }: JobContext): Advice =>
    advise(registry, level, moves, control),

  lesson: ({ level, technique }: { level: Level; technique: string }): Lesson | null =>
    lessonOf(registry.kindNamed(level.kind), registry.parseLevel(level), technique),

  search: (
    { kind, ...request }: GenerateRequest<{ kind: string; like?: Level }>,
    { control }: JobContext,
  ): Found<Level> => searchLike(registry.kindNamed(kind), request, control),

  candidate: (found: Pick<Candidate, 'level' | 'misses'>, { control }: JobContext): Candidate =>
    candidateOf(registry.kindNamed(found.level.kind), found, control),

  rate(level: Level, { control }: JobContext): Pick<Entry, 'rating' | 'techniques'> {
    const kind = registry.kindNamed(level.kind);
    const analysis = kind.analyse(level, { control, skipCount: true });
    const rating = analysis.rating && chosenRating(analysis.rating, ratedAsOf(registry, level));
    return { rating, techniques: kind.techniquesOf(analysis, level) };
  },
  fingerprints: (levels: Level[]): string[] => levels.map(fingerprintOf),
  orderCampaign: (campaign: Campaign, { control }: JobContext): Slot[] =>
    orderPack(registry, campaign, control),
  reviewCampaign: ({
    exported,
    ...campaign
  }: Campaign & { entries: ReviewedStage[]; exported: string[] }): Review =>
    reviewCampaign(campaign.entries, exported, {
      ...campaign,
      precedences: precedencesOf(registry, campaign),
    }),
  missingRatings: ({ ratings, count }: { ratings: number[]; count: number }): number[] =>
    missingRatings(ratings, count),
  generateNear: (wish: Parameters<typeof generateNear>[1], { control }: JobContext): RatedLevel =>
    generateNear(registry, wish, control),

  /** The format is told from the bytes alone. */
  readParts: (bytes: Uint8Array, { control }: JobContext): Uint8Array[] =>
    packed(readLevelBytes(registry, bytes).map((reading) => completeReading(reading, control))),

  complete: (level: Level, { control }: JobContext): Level =>
    completeLevel(registry.parseLevel(level), control),

  deriveClaims: (
    { level, ...options }: { level: Level; budget?: number; withWalk?: boolean },
    { control }: JobContext,
  ): ReturnType<typeof deriveClaims> => deriveClaims(registry, level, { control, ...options }),
  syncSource,
  readEarlierPack,
  compareEditions,
  readStageFile,
  checkStageFiles,
};

export type JobName = keyof typeof table;
export type JobInput<Name extends JobName> = Parameters<(typeof table)[Name]>[0];
export type JobOutput<Name extends JobName> = ReturnType<(typeof table)[Name]>;

export const jobs: {
  [Name in JobName]: (input: JobInput<Name>, context: JobContext) => JobOutput<Name>;
} = table;
