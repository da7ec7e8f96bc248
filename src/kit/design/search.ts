/**
 * The search towards a brief, for every kind. A kind makes drafts that keep the locks, changes them a
 * little, and measures them. The search keeps each change that leads no further from the brief, and
 * starts afresh when it stalls. A result counts only once the kind's whole analysis agrees.
 */
import { errorsOf, type Analysis, type Rating } from '../analysis.ts';
import type { Cell } from '../cell.ts';
import { clamped } from '../collections.ts';
import { unattended, type Control } from '../control.ts';
import { InputError } from '../errors.ts';
import {
  checkGenerateRequest,
  type GenerateRequest,
  type GeneratorOption,
  type OptionValues,
} from '../generator.ts';
import { distanceTo, type Area } from '../grid.ts';
import { parseWith, type Level } from '../level.ts';
import type { Random } from '../random.ts';
import { distanceToTier } from '../rating.ts';
import { capitalised, counted, listed } from '../words.ts';
import { areaNamed, symmetries, techniqueNamed } from './brief.ts';
import type { Brief, Symmetry, Technique } from './brief.ts';
import { LockConflict, lockGuardOf, locksSchema, type LockedValues } from './locks.ts';

/** A technique that a level needs, and the cells where it first comes. */
export interface Use {
  name: string;
  cells: Cell[];
}

export interface Measure {
  /** How far the draft is from being a level at all. 0 is sound, and 1 is hopeless. */
  flaws: number;
  /** How far it is from what only its kind can judge, on the same scale. */
  shortfall?: number;
  /** These two are asked for only if the brief depends on them, and the rating only of a sound draft. */
  uses(): Use[];
  rating(): Rating;
}

export interface Draft<L> {
  measure(): Measure;
  /** A draft that differs a little, if this try gives one. */
  changed(): Draft<L> | undefined;
  /** The level as it is handed over, unless that fails. */
  finish(): L | undefined;
}

/** How a kind means to meet one request. */
export interface Plan<L> {
  /** The budget: fresh drafts, and changes in all. */
  rounds: number;
  changes: number;
  /** Where drafts differ much in cost: the most checkpoints, which searches reach by counting steps. */
  checkpoints?: number;
  /** A round ends after this many changes with no gain. */
  patience: number;
  /** `rise` is how far the last round's rating lay below the tier; negative if above. */
  first(round: number, rise: number): Draft<L> | undefined;
  /** What was asked for, but for the tier, such as "8×8 Tents level". */
  subject: string;
  /** What to ask for if it fails, such as "another size", and if it fails with a tier. */
  advice: { untiered: string; tiered: string };
}

/** What a kind supplies, to be designed with the solver. */
export interface Designer<L extends Level, A extends Analysis, Options = OptionValues> {
  label: string;
  generatorOptions: readonly GeneratorOption[];
  /** In teaching order. */
  techniques: readonly Technique[];
  /** Throws an `InputError` that names the locks or options that conflict. */
  planOf(request: Options & Brief<L>, control: Control): Plan<L>;
  analyse(level: L, options: { control: Control }): A;
  usesOf(analysis: A, level: L): Use[];
  /** Where the board lies among the cells that steps name. */
  frameOf(level: L): Area;
  isSymmetric(level: L, symmetry: Symmetry): boolean;
  /** A sentence for each of the kind's own options that the level does not meet. */
  missesOf?(level: L, request: Options & Brief<L>): string[];
  lockedValuesOf: LockedValues<L>;
  /** What completing a level keeps when nothing is locked, such as "trees". */
  keptUnlocked: string;
  /** Those that the brief's dialog offers, if not all. */
  symmetries?: readonly Symmetry[];
  /** Locks that keep most of a level, so that completing it gives one like it. */
  locksForLikeness(level: L, random: Random): string[];
  /** The options of a small level that teaches the technique, if a small level can. */
  lessonFor(technique: string): OptionValues | undefined;
}

export interface Found<L> {
  /** The level that meets the brief, or else the nearest, if any was sound. */
  level?: L;
  /** A sentence for each thing that it misses. */
  misses: string[];
  /** How far it is from the brief. */
  distance: number;
  /** What to tell the designer if no search does better. */
  failure: string;
  /** The locks that cannot be kept together, if that is why. No other seed will help then. */
  conflict?: string[];
}

export interface Design<L extends Level = Level, Options = OptionValues> extends Pick<
  Designer<L, Analysis>,
  'techniques' | 'keptUnlocked' | 'lessonFor' | 'symmetries'
> {
  frameOf(level: L): Area;
  usesOf(analysis: Analysis, level: L): Use[];
  lockedValuesOf(level: L): string[];
  locksForLikeness(level: L, random: Random): string[];
  search(request: GenerateRequest<Options>, control?: Control): Found<L>;
  /** Gives only a level that meets the brief, and else throws an `InputError`. */
  generate(request: GenerateRequest<Options>, control?: Control): L;
}

export function designOf<L extends Level, A extends Analysis, Options extends OptionValues>(
  designer: Designer<L, A, Options>,
): Design<L, Options> {
  const search: Design<L, Options>['search'] = (request, control = unattended) => {
    try {
      return new BriefSearch(designer, checked(designer, request), control).run();
    } catch (error) {
      if (!(error instanceof LockConflict)) throw error;
      return { misses: [], distance: Infinity, failure: error.message, conflict: error.locks };
    }
  };
  return {
    ...designer,
    search,
    generate(request, control): L {
      const { level, misses, failure } = search(request, control);
      if (level && misses.length === 0) return level;
      throw new InputError(failure);
    },
  };
}

/** The request with each technique under its exact name, and `from` without its id, title and rating. */
function checked<L extends Level, Options extends OptionValues>(
  designer: Pick<Designer<L, Analysis>, 'label' | 'generatorOptions' | 'techniques'>,
  request: GenerateRequest<Options>,
): Options & Brief<L> {
  checkGenerateRequest(designer, request);
  const { where, symmetry } = request;
  const [needs, atMost] = [request.needs, request.atMost].map((name) =>
    name === undefined ? undefined : techniqueNamed(designer, name),
  );
  if (needs && atMost && needs.grade > atMost.grade) {
    throw new InputError(`${needs.name} is harder than ${atMost.name}, the hardest allowed.`);
  }
  if (where !== undefined && !needs) {
    throw new InputError('A place is for a technique. Say which one the level needs.');
  }
  if (symmetry !== undefined && !symmetries.includes(symmetry)) {
    throw new InputError(`There is no symmetry "${symmetry}". There are ${listed(symmetries)}.`);
  }
  const from = request.from && ({ ...request.from } as L);
  for (const field of ['id', 'title', 'ratedAs']) delete from?.[field];
  parseWith(locksSchema.optional(), from?.locks, 'The level\'s "locks" cannot be read');
  return { ...request, from, needs: needs?.name, atMost: atMost?.name };
}

interface Judged<L> {
  draft: Draft<L>;
  distance: number;
  isSound: boolean;
  rise: number;
}

/** A draft that is not yet sound counts as this far from its tier. */
const unratedDistance = 0.5;

class BriefSearch<L extends Level, A extends Analysis, Options extends OptionValues> {
  private readonly designer: Designer<L, A, Options>;
  private readonly brief: Options & Brief<L>;
  private readonly control: Control;
  private readonly plan: Plan<L>;
  private checkpoints = 0;
  /** Where the technique is to come. It is known once there is a first board. */
  private area: Area | undefined;
  private nearest: Judged<L> | undefined;

  constructor(designer: Designer<L, A, Options>, brief: Options & Brief<L>, control: Control) {
    this.designer = designer;
    this.brief = brief;
    this.control = {
      report: (progress) => control.report(progress),
      checkpoint: () => {
        this.checkpoints++;
        control.checkpoint();
      },
    };
    this.plan = designer.planOf(brief, this.control);
  }

  run(): Found<L> {
    const { rounds, changes, checkpoints = Infinity, patience, first } = this.plan;
    let [spent, rise] = [0, 0];
    const isSpent = (): boolean => spent > changes || this.checkpoints > checkpoints;
    for (let round = 0; round < rounds && !isSpent(); round++) {
      this.control.report({ done: round, note: 'Searching' });
      let current = this.judge(first(round, rise));
      for (let stalled = 0; current && current.distance > 0 && stalled < patience; stalled++) {
        spent++;
        if (isSpent()) break;
        const next = this.judge(current.draft.changed());
        if (!next || next.distance > current.distance) continue;
        if (next.distance < current.distance) stalled = 0;
        current = next;
      }
      rise = current?.rise ?? 0;
      const found = current?.distance === 0 ? this.handedOver(current) : undefined;
      if (found?.level && found.misses.length === 0) return found;
    }
    return this.handedOver(this.nearest);
  }

  private judge(draft: Draft<L> | undefined): Judged<L> | undefined {
    this.control.checkpoint();
    if (!draft) return undefined;
    const { tier, between, needs, atMost } = this.brief;
    const { flaws, shortfall = 0, uses, rating } = draft.measure();
    const isSound = flaws === 0;
    let rise = tier && isSound ? distanceToTier(rating(), tier) : 0;
    if (between && isSound) {
      const { overall } = rating();
      rise = clamped(overall, ...between) - overall;
    }
    let distance = flaws + shortfall + Math.abs(rise) / 20;
    if (tier && !isSound) distance += unratedDistance;
    if (needs ?? atMost) distance += this.distanceOfUses(uses(), draft);
    const judged = { draft, distance, isSound, rise };
    if (isSound && distance <= (this.nearest?.distance ?? Infinity)) this.nearest = judged;
    return judged;
  }

  private distanceOfUses(uses: readonly Use[], draft: Draft<L>): number {
    const { needs, where } = this.brief;
    const tooHard = this.tooHard(uses).length / 4;
    if (!needs) return tooHard;
    const level = where === undefined || this.area ? undefined : draft.finish();
    if (level && where) this.area = areaNamed(where, this.designer.frameOf(level));
    const use = uses.find(({ name }) => name === needs);
    if (!use) {
      // A level that almost needs the technique is the likeliest to need it after a change.
      const wanted = this.gradeOf(needs);
      const below = uses.map(({ name }) => this.gradeOf(name)).filter((grade) => grade < wanted);
      return tooHard + 1 - Math.max(0, ...below) / (4 * wanted + 1);
    }
    return tooHard + (this.area ? 1 - 1 / (1 + gapBetween(use, this.area) / 16) : 0);
  }

  private gradeOf(name: string): number {
    return this.designer.techniques.find((each) => each.name === name)?.grade ?? 0;
  }

  private tooHard(uses: readonly Use[]): string[] {
    const { atMost } = this.brief;
    const names = uses.map(({ name }) => name);
    return atMost ? names.filter((name) => this.gradeOf(name) > this.gradeOf(atMost)) : [];
  }

  private handedOver(judged: Judged<L> | undefined): Found<L> {
    const level = judged?.draft.finish();
    const misses = level ? this.missesOf(level) : [];
    return { level, misses, distance: judged?.distance ?? Infinity, failure: this.failure() };
  }

  /** By the kind's own analysis of the finished level, and not by what the search believed. */
  private missesOf(level: L): string[] {
    const { designer, brief, control } = this;
    const { tier, needs, atMost, where, symmetry, unique, from } = brief;
    const misses = designer.missesOf?.(level, brief) ?? [];
    if (symmetry && !designer.isSymmetric(level, symmetry)) misses.push('It is not symmetric.');
    if (from && !lockGuardOf(designer.lockedValuesOf, from)(level)) {
      throw new Error('The search has changed a locked part.');
    }
    if (!(tier ?? needs ?? atMost ?? from) && !unique) return misses;

    const analysis = designer.analyse(level, { control });
    const { rating, solutions } = analysis;
    const uses = designer.usesOf(analysis, level);
    const use = uses.find(({ name }) => name === needs);
    const tooHard = this.tooHard(uses);
    const count = solutions.upToSymmetry ?? solutions.count;
    misses.push(...errorsOf(analysis).map(({ title }) => `${title}.`));
    if (tier && rating?.tier !== tier)
      misses.push(`It is ${rating?.tier ?? 'unrated'}, not ${tier}.`);
    if (needs && !use) misses.push(`It does not need ${needs}.`);
    if (use && where && gapBetween(use, areaNamed(where, designer.frameOf(level))) > 0)
      misses.push(`${capitalised(use.name)} first comes elsewhere.`);
    if (tooHard.length > 0) misses.push(`It also needs ${listed(tooHard)}.`);
    if (unique && (count > 1 || !solutions.exact))
      misses.push(`It has ${solutions.exact ? '' : 'at least '}${counted(count, 'solution')}.`);
    return misses;
  }

  private failure(): string {
    const { tier, needs, atMost, symmetry, unique, from } = this.brief;
    const { subject, advice } = this.plan;
    const sought = `No ${tier ? `${tier} ` : ''}${subject}`;
    if ((needs ?? atMost ?? symmetry ?? from) !== undefined || unique) {
      return `${sought} that meets the brief was found. Ask for less, or ${from ? 'lock less' : `try ${advice.untiered}`}.`;
    }
    return `${sought} was found. Try ${tier ? `another tier, or ${advice.tiered}` : advice.untiered}.`;
  }
}

/** From the area to the nearest of the cells. The cap keeps it finite for a use that has none. */
function gapBetween({ cells }: Use, area: Area): number {
  return Math.min(area.width + area.height + 99, ...cells.map((cell) => distanceTo(area, cell)));
}
