import type { Context, Found, FoundContradiction, Technique } from './technique.ts';

/** What looking around one change costs, in the steps of the solver's budget. */
const stepsPerChange = 8;

/** Finds the easiest deduction, and remembers which changes each technique has already seen. */
export class Reasoner {
  private readonly context: Context;
  private readonly techniques: readonly Technique[];
  private readonly seen: number[];

  constructor(context: Context, techniques: readonly Technique[], since: number) {
    this.context = context;
    this.techniques = techniques;
    this.seen = techniques.map(() => since);
  }

  /** The caller applies the deduction before it asks for the next. */
  next(): Found | FoundContradiction | null {
    const { position, budget } = this.context;
    for (let index = 0; index < this.techniques.length; index++) {
      const technique = this.techniques[index];
      const since = this.seen[index];
      const now = position.changes.length;
      if (since === now) continue;
      if (budget.isUsedUp()) return null;
      budget.spent += technique.isThorough ? stepsPerChange * (now - since + 2) : now - since;
      const deduction = technique.find(this.context, since);
      if (typeof deduction === 'function') return deduction;
      if (technique.isThorough || !deduction) this.seen[index] = now;
      if (deduction) return { technique, deduction };
    }
    return null;
  }
}
