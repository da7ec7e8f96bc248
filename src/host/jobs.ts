/** Everything that a worker thread can be asked to do. */
import type { Analysis } from '../engine/analysis.ts';
import type { Entry } from '../engine/campaign/entry.ts';
import { generateNear, type RatedLevel } from '../engine/campaign/generate-near.ts';
import { orderCampaign, type Slot } from '../engine/campaign/order.ts';
import { reviewCampaign, type Review, type ReviewedStage } from '../engine/campaign/review.ts';
import { missingRatings } from '../engine/campaign/shortfall.ts';
import type { Control } from '../engine/control.ts';
import { InputError } from '../engine/errors.ts';
import { readLevelBytes } from '../engine/formats/read.ts';
import type { GenerateRequest } from '../engine/kind.ts';
import { parseWith, type Level } from '../engine/level.ts';
import { deriveClaims } from '../engine/pack/stage.ts';
import type { Advice } from '../engine/playtest/advice.ts';
import { advise } from '../engine/playtest/advise.ts';
import { kindNamed, parseLevel } from '../engine/registry.ts';
import { completeLevel, completeReading } from './complete.ts';
import { fingerprintOf } from './fingerprint.ts';
import { compareEditions, readEarlierPack } from './read-edition.ts';
import { packed } from './reading-parts.ts';
import { checkStageFiles, readStageFile } from './stage-file.ts';

export interface JobContext {
  control: Control;
  onStage(known: Partial<Analysis>): void;
}

const table = {
  analyse(
    { level, budget, count }: { level: Level; budget?: number; count?: boolean },
    { control, onStage }: JobContext,
  ): Analysis {
    const valid = parseLevel(level);
    return kindNamed(valid.kind).analyse(valid, { budget, count, control, onStage });
  },

  task(
    { level, task, input }: { level: Level; task: string; input?: unknown },
    { control }: JobContext,
  ): unknown {
    const valid = parseLevel(level);
    const { tasks, label } = kindNamed(valid.kind);
    if (!Object.hasOwn(tasks, task)) throw new InputError(`${label} has no task "${task}".`);
    const validInput = parseWith(tasks[task].input, input, `Not a valid input for "${task}"`);
    return tasks[task].run(valid, validInput, control);
  },

  advise: ({ level, moves }: { level: Level; moves: unknown[] }, { control }: JobContext): Advice =>
    advise(level, moves, control),

  generate: (
    { kind, ...request }: GenerateRequest & { kind: string },
    { control }: JobContext,
  ): Level => kindNamed(kind).generate(request, control),

  rate: (level: Level, { control }: JobContext): Analysis['rating'] =>
    kindNamed(level.kind).analyse(level, { control }).rating,
  fingerprints: (levels: Level[]): string[] => levels.map(fingerprintOf),
  orderCampaign: (entries: Entry[], { control }: JobContext): Slot[] =>
    orderCampaign(entries, control),
  reviewCampaign: (pack: { stages: ReviewedStage[]; exported: string[] }): Review =>
    reviewCampaign(pack.stages, pack.exported),
  missingRatings: ({ ratings, count }: { ratings: number[]; count: number }): number[] =>
    missingRatings(ratings, count),
  generateNear: (wish: Parameters<typeof generateNear>[0], { control }: JobContext): RatedLevel =>
    generateNear(wish, control),

  /** The format is told from the bytes alone. */
  readParts: (bytes: Uint8Array, { control }: JobContext): Uint8Array[] =>
    packed(readLevelBytes(bytes).map((reading) => completeReading(reading, control))),

  complete: (level: Level, { control }: JobContext): Level =>
    completeLevel(parseLevel(level), control),

  deriveClaims: (level: Level, { control }: JobContext): ReturnType<typeof deriveClaims> =>
    deriveClaims(level, control),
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
