/** What a designer should know about a pack's order before it ships. */
import { groupedBy, sumOf } from '../../kit/collections.ts';
import { counted, listedBriefly } from '../../kit/words.ts';
import type { Precedence } from './constraints.ts';
import { isWithinSteps, largestFall, largestRise } from './curve.ts';
import type { Entry } from './entry.ts';

export interface ReviewedStage extends Entry {
  /** Equal for duplicates. */
  fingerprint: string;
  techniques: string[];
}

export interface Warning {
  code: 'spike' | 'duplicate' | 'renumbered' | 'out-of-order' | 'empty-lesson';
  title: string;
  message: string;
  /** The levels concerned. */
  ids: string[];
}

export interface Review {
  warnings: Warning[];
  /** In play order: the first stage whose walk needs each technique. */
  techniques: { kind: string; name: string; id: string }[];
}

/** `exported` is the order of the last release; empty if there was none. */
export function reviewCampaign(
  stages: readonly ReviewedStage[],
  exported: readonly string[],
  {
    chapterSizes = [],
    precedences = [],
  }: { chapterSizes?: number[]; precedences?: Precedence[] } = {},
): Review {
  // Each chapter has a curve of its own, so its first stage may be as easy as it likes.
  const openers = new Set(
    chapterSizes.map((_, index) => stages[sumOf(chapterSizes.slice(0, index))]?.id),
  );
  return {
    warnings: [
      ...outOfOrder(stages, precedences),
      ...emptyLessons(stages),
      ...renumbered(stages, exported),
      ...duplicates(stages),
      ...spikes(stages, openers),
    ],
    techniques: firstNeeds(stages),
  };
}

function outOfOrder(stages: readonly Entry[], precedences: readonly Precedence[]): Warning[] {
  const places = new Map(stages.map(({ id }, index) => [id, index]));
  const nameOf = (id: string): string => `"${stages[places.get(id) ?? 0].title}"`;
  const broken = precedences.filter(
    ({ first, then }) => Number(places.get(first)) > Number(places.get(then)),
  );
  return groupedBy(broken, ({ first, technique }) => `${first} ${technique}`).map((alike) => {
    const [{ first, technique }] = alike;
    const early = listedBriefly(alike.map(({ then }) => nameOf(then)));
    return {
      code: 'out-of-order',
      title: technique
        ? `${technique} is needed before its lesson`
        : `${nameOf(first)} comes too late`,
      message: `${nameOf(first)} must come before ${early}. Ordering the campaign mends that within a chapter, unless pins are in the way.`,
      ids: [first, ...alike.map(({ then }) => then)],
    };
  });
}

function emptyLessons(stages: readonly ReviewedStage[]): Warning[] {
  return stages
    .filter(({ rating, teaches, techniques }) => rating && teaches && !techniques.includes(teaches))
    .map(({ id, title, teaches }) => ({
      code: 'empty-lesson',
      title: `A lesson does not need ${teaches}`,
      message: `"${title}" is the lesson for ${teaches}, but is solved without it. Change the level, or what it teaches.`,
      ids: [id],
    }));
}

function spikes(stages: readonly Entry[], openers: ReadonlySet<string>): Warning[] {
  return stages.slice(1).flatMap((stage, index): Warning[] => {
    const previous = stages[index];
    const [from, to] = [previous.rating?.overall, stage.rating?.overall];
    if (from === undefined || to === undefined || isWithinSteps(from, to)) return [];
    if (to < from && openers.has(stage.id)) return [];
    const [noun, verb, limit] =
      to > from ? ['Spike', 'rises', largestRise] : ['Drop', 'falls', largestFall];
    const title = `${noun} at stage ${index + 2}`;
    const message = `The rating ${verb} by ${Math.abs(to - from).toFixed(1)}, from "${previous.title}" (${from.toFixed(1)}) to "${stage.title}" (${to.toFixed(1)}). The limit is ${limit}.`;
    return [{ code: 'spike', title, message, ids: [previous.id, stage.id] }];
  });
}

function duplicates(stages: readonly ReviewedStage[]): Warning[] {
  return groupedBy([...stages.keys()], (index) => stages[index].fingerprint)
    .filter((group) => group.length > 1)
    .map((group) => ({
      code: 'duplicate',
      title: `Duplicate at stage ${group[1] + 1}`,
      message: `Stages ${listedBriefly(group.map((index) => `${index + 1} ("${stages[index].title}")`))} are the same puzzle, though they may look different.`,
      ids: group.map((index) => stages[index].id),
    }));
}

/** Counts stages that have moved, and new levels that stand where an exported one stood. */
function renumbered(stages: readonly Entry[], exported: readonly string[]): Warning[] {
  const places = new Map(exported.map((id, index) => [id, index]));
  const changes = stages.flatMap(({ id, title }, index) => {
    const was = places.get(id);
    if (was === index || (was === undefined && index >= exported.length)) return [];
    const change = was === undefined ? 'is new at' : `went from ${was + 1} to`;
    return [{ id, text: `"${title}" ${change} ${index + 1}` }];
  });
  if (changes.length === 0) return [];
  return [
    {
      code: 'renumbered',
      title: `${counted(changes.length, 'stage')} renumbered since the last release`,
      message: `${listedBriefly(changes.map(({ text }) => text))}. A game that saves progress as a stage number will send its players to other levels.`,
      ids: changes.map(({ id }) => id),
    },
  ];
}

function firstNeeds(stages: readonly ReviewedStage[]): Review['techniques'] {
  const firsts = new Map<string, Review['techniques'][number]>();
  for (const { id, kind, techniques } of stages) {
    for (const name of techniques) {
      if (!firsts.has(`${kind}/${name}`)) firsts.set(`${kind}/${name}`, { kind, name, id });
    }
  }
  return [...firsts.values()];
}
