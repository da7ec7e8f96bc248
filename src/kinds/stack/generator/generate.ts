import { tiers, type Tier } from '../../../kit/analysis.ts';
import { clamped } from '../../../kit/collections.ts';
import type { Control } from '../../../kit/control.ts';
import { InputError } from '../../../kit/errors.ts';
import {
  generatorOf,
  type GenerateRequest,
  type GeneratorOption,
  type GeneratorPlan,
} from '../../../kit/generator.ts';
import { seededRandom } from '../../../kit/random.ts';
import { distanceToTier } from '../../../kit/rating.ts';
import { counted, listed } from '../../../kit/words.ts';
import type { Goal } from '../goal.ts';
import type { StackLevel } from '../level.ts';
import { ratingOf } from '../rating/rating.ts';
import { unusualIn } from '../rules.ts';
import { draftOf, hasFewSolutions, styles, type Terms } from './draft.ts';

const usualCount = 4;

const spinOf = (lines: number, mini = false): Goal => ({ type: 'spin', lines, mini });
const goals: Record<string, Goal> = {
  clear: { type: 'clear' },
  lines: { type: 'lines', lines: 1 },
  dig: { type: 'dig' },
  combo: { type: 'combo', clears: 1 },
  spin: spinOf(2),
  tss: spinOf(1),
  tsd: spinOf(2),
  tst: spinOf(3),
  mini: spinOf(1, true),
};
const ruleNames = ['srs+', 'half-turn', 'no-soft-drop', 'use-all', 'held'];

function termsOf(goal = 'clear', names: readonly string[] = []): Terms {
  const has = (name: string): boolean => names.includes(name);
  if (goals[goal].type === 'spin' && has('no-soft-drop'))
    throw new InputError('A T-spin needs soft drop. Choose another goal, or allow it.');
  const rules = unusualIn({
    kicks: has('srs+') ? 'srs+' : 'srs',
    halfTurn: has('half-turn'),
    softDrop: !has('no-soft-drop'),
  });
  return {
    goal: goals[goal],
    ...(rules && { rules }),
    ...(has('use-all') && { useAll: true }),
    startsHeld: has('held'),
  };
}

export const generatorOptions: readonly GeneratorOption[] = [
  {
    name: 'pieces',
    noun: 'number of pieces',
    fields: [{ name: 'pieces', min: 1, max: 10, usual: usualCount }],
    argument: { placeholder: 'number', help: 'the number of pieces, for a kind that has them' },
  },
  {
    name: 'goal',
    noun: 'goal',
    fields: [],
    choices: Object.keys(goals),
    argument: { placeholder: 'goal', help: `for Stack: ${listed(Object.keys(goals), 'or')}` },
  },
  {
    name: 'rules',
    noun: 'set of rules',
    fields: [],
    choices: ruleNames,
    isList: true,
    argument: { placeholder: 'rule,...', help: `for Stack: any of ${listed(ruleNames)}` },
  },
];

/** For each tier, a number of pieces at which it is common. */
const usualCounts: Record<Tier, number> = { easy: 2, steady: 3, tricky: 4, hard: 6, expert: 7 };

/** Long queues get fewer drafts, so that a hopeless request ends soon at any length. */
const piecesDrafted = 3000;
const mostDrafts = 300;

export const generate = generatorOf({ label: 'Stack', generatorOptions }, planOf);

function planOf(
  {
    pieces,
    tier,
    seed,
    goal,
    rules,
  }: GenerateRequest<{ pieces?: number; goal?: string; rules?: string[] }>,
  control: Control,
): GeneratorPlan<StackLevel> {
  const terms = termsOf(goal, rules);
  const isSpin = terms.goal.type === 'spin';
  const usual = Math.ceil((tier ? usualCounts[tier] : usualCount) / (isSpin ? 2 : 1));
  const count = pieces ?? usual;
  const random = seededRandom('stack', count, tier ?? '', seed);
  let style = tier ? tiers.indexOf(tier) : random.below(styles.length);
  return {
    subject: `Stack level of ${counted(count, 'piece')}`,
    advice: { untiered: 'another seed', tiered: `about ${counted(usual, 'piece')}` },
    note: 'Trying fields',
    // Most hollows make no spin, and are turned down at once.
    drafts:
      Math.min(mostDrafts, piecesDrafted / count) *
      (isSpin ? 40 : terms.goal.type === 'clear' ? 1 : 4),
    tryDraft(): StackLevel | undefined {
      const draft = draftOf(count, styles[style], random, control, terms);
      if (!draft) return undefined;
      const rise = tier
        ? distanceToTier(ratingOf(draft.level, draft.solution, control).rating, tier)
        : 0;
      style = clamped(style + Math.sign(rise), 0, styles.length - 1);
      return rise === 0 && (terms.goal.type === 'dig' || hasFewSolutions(draft.level, control))
        ? draft.level
        : undefined;
    },
  };
}
