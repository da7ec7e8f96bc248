import { InputError } from '../../../kit/errors.ts';
import type { GeneratorOption } from '../../../kit/generator.ts';
import { listed } from '../../../kit/words.ts';
import type { Goal } from '../goal.ts';
import { unusualIn } from '../rules.ts';
import type { Terms } from './fresh.ts';

export type Options = { pieces?: number; goal?: string; rules?: string[] };

export const usualCount = 4;
export const mostPieces = 10;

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
const ruleLabels = {
  'srs+': 'SRS+ kicks',
  'half-turn': 'Half turns',
  'no-soft-drop': 'No soft drop',
  'use-all': 'Use every piece',
  held: 'Start with a held piece',
};
const ruleNames = Object.keys(ruleLabels);

export function termsOf(goal = 'clear', names: readonly string[] = []): Terms {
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
    fields: [{ name: 'pieces', min: 1, max: mostPieces, usual: usualCount }],
    argument: { placeholder: 'number', help: 'the number of pieces, for a kind that has them' },
  },
  {
    name: 'goal',
    noun: 'goal',
    fields: [],
    choices: Object.keys(goals),
    labels: {
      clear: 'Perfect clear',
      lines: 'Clear lines',
      dig: 'Dig',
      combo: 'Combo',
      tss: 'T-spin single',
      tsd: 'T-spin double',
      tst: 'T-spin triple',
      mini: 'Mini T-spin',
    },
    argument: { placeholder: 'goal', help: `for Stack: ${listed(Object.keys(goals), 'or')}` },
  },
  {
    name: 'rules',
    noun: 'set of rules',
    fields: [],
    choices: ruleNames,
    labels: ruleLabels,
    isList: true,
    argument: { placeholder: 'rule,...', help: `for Stack: any of ${listed(ruleNames)}` },
  },
];
