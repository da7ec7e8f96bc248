/** Solves a level as a player would: always by the easiest step on offer. */
import type { Budget } from '../budget.ts';
import type { Technique } from '../design/brief.ts';
import { Deducer, noPart } from './deducer.ts';
import type { GridDefinition } from './definition.ts';
import { Model, oneValue } from './model.ts';
import { cases, counting, efforts, ownUse, sharedCells, trial, type Found } from './techniques.ts';

export const walkBudget = 60_000_000;

/** `offers` is the number of places where a step was to be had. */
export type Walked = Found & { offers: number };

/** `solution` must agree with the position that it starts from. Where deduction stalls, it is the source of a guess. */
export function* stepsFrom(
  model: Model,
  solution: readonly string[],
  budget: Budget,
  known?: number[],
): Generator<Walked> {
  const deducer = new Deducer(model, budget, known);
  const truths = model.literalsOf(solution);
  const isTrue = new Set(truths);
  const families = model
    .families()
    .filter(([part]) => model.parts[part].constraint.type === 'count');
  const offered = new Map<number, Found>();
  // A custom constraint is slow to ask, so it waits until the others have nothing to say.
  const unasked = new Set<number>();

  function ask(part: number): void {
    const literals = deducer.forcedBy(part, true);
    if (!literals)
      throw new Error(
        `The rule "${model.definition.rules[model.parts[part].rule]?.name}" finds a fault on a board that can still be solved.`,
      );
    if (literals.length === 0) offered.delete(part);
    else if (model.parts[part].rule === oneValue && deducer.trues[part] > 0) {
      offered.delete(part);
      for (const literal of literals) deducer.assign(literal, part);
    } else offered.set(part, directStep(deducer, part, literals));
  }

  function easiestDirect(): Found | undefined {
    for (let parts = deducer.takeWaiting(); parts.length > 0; parts = deducer.takeWaiting()) {
      for (const part of parts) {
        if (model.parts[part].constraint.type !== 'custom' || offered.has(part)) ask(part);
        else unasked.add(part);
      }
    }
    for (const part of offered.size === 0 ? unasked : []) {
      unasked.delete(part);
      ask(part);
    }
    const ruleOf = ({ grounds }: Found): number => model.parts[grounds[0]].rule;
    let best: Found | undefined;
    for (const step of offered.values()) {
      if (
        !best ||
        (step.effort - best.effort ||
          ruleOf(step) - ruleOf(best) ||
          best.literals.length - step.literals.length) < 0
      )
        best = step;
    }
    return best;
  }

  function easiestIndirect(): Found | undefined {
    const finders: [least: number, find: (limit: number) => Found | undefined][] = [
      [efforts['Shared Cells'], () => sharedCells(deducer, budget)],
      [
        efforts['Short Trial'],
        (limit) => trial(deducer, Math.min(limit, efforts['Long Trial']), budget),
      ],
      [efforts.Counting, () => counting(deducer, families, budget)],
      [efforts['Every Way'], () => cases(deducer, 'Every Way', budget)],
      // Most long trials are not very long, and a short limit saves following every supposition to its end.
      [efforts['Long Trial'], (limit) => trial(deducer, Math.min(limit, 9), budget)],
      [9, (limit) => trial(deducer, limit, budget)],
      [efforts['Deep Cases'], () => cases(deducer, 'Deep Cases', budget)],
      ...(model.definition.techniques ?? []).map((own): [number, () => Found | undefined] => [
        own.effort,
        () => ownUse(deducer, own),
      ]),
    ];
    let best: Found | undefined;
    for (const [least, find] of finders.sort((a, b) => a[0] - b[0])) {
      const limit = best?.effort ?? efforts.Guess;
      if (least >= limit || budget.isUsedUp()) break;
      const found = find(limit);
      if (found && found.effort < limit) best = found;
    }
    return best;
  }

  function guess(): Found {
    const open = truths.filter((literal) => deducer.values[literal] === 0);
    const literal = open.find((it) => model.markOf(it) !== model.letters[0]) ?? open[0];
    return { technique: 'Guess', effort: efforts.Guess, literals: [literal], grounds: [] };
  }

  for (let direct = easiestDirect(); !deducer.isFull; direct = easiestDirect()) {
    const step = direct ?? easiestIndirect() ?? guess();
    if (step.own && !step.literals.every((literal) => isTrue.has(literal)))
      throw new Error(`The technique "${step.technique}" made a wrong deduction: ${step.own.text}`);
    yield { ...step, offers: Math.max(offered.size, 1) };
    for (const literal of step.literals) deducer.assign(literal, noPart);
  }
}

function directStep(deducer: Deducer, part: number, literals: readonly number[]): Found {
  const { rule, constraint, literals: all } = deducer.model.parts[part];
  const open = all.length - deducer.trues[part] - deducer.falses[part];
  const step = { literals, grounds: [part] };
  if (constraint.type !== 'runs' || literals.length === open)
    return {
      ...step,
      technique: deducer.model.definition.rules[rule]?.name ?? 'Last Value',
      effort: 1,
    };
  if (open === all.length) return { ...step, technique: 'Overlap', effort: efforts.Overlap };
  // Many runs are hard to slide in the head, and a small gain is easy to miss.
  return {
    ...step,
    technique: 'Every Fit',
    effort: efforts['Every Fit'] + constraint.lengths.length / (4 + 4 * literals.length),
  };
}

/** Those that a kind's levels can need, easiest first. */
export function techniquesOf(definition: GridDefinition): Technique[] {
  const model = new Model(definition, { ...definition.example, kind: definition.name });
  const has = (type: string): boolean =>
    model.parts.some(({ constraint }) => constraint.type === type);
  const applies: Partial<Record<keyof typeof efforts, boolean>> = {
    'Last Value': !model.isBinary,
    Overlap: has('runs'),
    'Every Fit': has('runs'),
    'Shared Cells': has('count'),
    Counting: has('count') && model.families().length > 2,
    'Every Way': has('count'),
    'Deep Cases': has('count'),
  };
  return [
    ...definition.rules.map(({ name }) => ({ name, grade: 1 })),
    ...(definition.techniques ?? []).map(({ name, effort }) => ({ name, grade: effort })),
    ...Object.entries(efforts)
      .filter(([name]) => applies[name as keyof typeof efforts] ?? true)
      .map(([name, grade]) => ({ name, grade })),
  ].sort((a, b) => a.grade - b.grade);
}
