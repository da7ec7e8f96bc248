const growth = 1 / 0.95;
const largestActivity = 1e100;

/** A heap of variables, with those of the most recent conflicts on top. */
export class VariableOrder {
  private readonly activity: Float64Array;
  private readonly heap: Int32Array;
  /** Each variable's index in the heap, or -1. */
  private readonly place: Int32Array;
  private size = 0;
  private increment = 1;

  constructor(variables: number) {
    this.activity = new Float64Array(variables);
    this.heap = new Int32Array(variables);
    this.place = new Int32Array(variables).fill(-1);
  }

  insert(variable: number): void {
    if (this.place[variable] < 0) this.raise(variable, this.size++);
  }

  bump(variable: number): void {
    this.activity[variable] += this.increment;
    if (this.place[variable] >= 0) this.raise(variable, this.place[variable]);
  }

  /** Makes later bumps count for more than earlier ones. */
  age(): void {
    this.increment *= growth;
    if (this.increment < largestActivity) return;
    this.activity.set(this.activity.map((activity) => activity / largestActivity));
    this.increment /= largestActivity;
  }

  /** The most active variable, or -1 when none is left. */
  pop(): number {
    if (this.size === 0) return -1;
    const { heap, place, activity } = this;
    const top = heap[0];
    const last = heap[--this.size];
    let index = 0;
    for (let child = 1; child < this.size; child = 2 * index + 1) {
      if (child + 1 < this.size && activity[heap[child + 1]] > activity[heap[child]]) child++;
      if (activity[heap[child]] <= activity[last]) break;
      place[(heap[index] = heap[child])] = index;
      index = child;
    }
    place[(heap[index] = last)] = index;
    place[top] = -1;
    return top;
  }

  private raise(variable: number, from: number): void {
    const { heap, place, activity } = this;
    let index = from;
    while (index > 0 && activity[heap[(index - 1) >> 1]] < activity[variable]) {
      place[(heap[index] = heap[(index - 1) >> 1])] = index;
      index = (index - 1) >> 1;
    }
    place[(heap[index] = variable)] = index;
  }
}
