/** A formula in conjunctive normal form. Variables count from 1, and a negative literal is a negation. */
export class Formula {
  private readonly clauses: (readonly number[])[] = [];
  private variables = 0;
  private always?: number;

  variable(): number {
    return ++this.variables;
  }

  require(...clauses: (readonly number[])[]): void {
    this.clauses.push(...clauses);
  }

  /** A clause for each pair. */
  atMostOne(literals: readonly number[]): void {
    literals.forEach((a, at) => literals.slice(0, at).forEach((b) => this.require([-a, -b])));
  }

  /** A sequential counter. */
  exactly(total: number, literals: readonly number[]): void {
    if (!this.always) this.require([(this.always = this.variable())]);
    const { always } = this;
    // `reached[n]` holds when at least n of the literals so far do.
    let reached = [always, ...Array<number>(total + 1).fill(-always)];
    for (const here of literals) {
      const before = reached;
      reached = before.map((same, count) => {
        if (count === 0) return always;
        const [now, fewer] = [this.variable(), before[count - 1]];
        this.require([-same, now], [-fewer, -here, now], [-now, same, here], [-now, fewer]);
        return now;
      });
    }
    this.require([reached[total]], [-reached[total + 1]]);
  }

  dimacs(): string {
    const lines = this.clauses.map((clause) => `${clause.join(' ')} 0\n`);
    return `p cnf ${this.variables} ${lines.length}\n${lines.join('')}`;
  }
}
