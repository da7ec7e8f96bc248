/**
 * All that follows from one line's runs. A state is a run and how far it is pushed from its leftmost
 * place. One sweep finds the states that can be reached, and one back those that can also finish.
 */
let reached = new Uint8Array(1024);
let finishes = new Uint8Array(1024);

/** `values` is 1, -1 or 0 by literal. Gives the open literals that are forced, or nothing if the runs cannot fit. */
export function forcedInLine(
  literals: readonly number[],
  lengths: readonly number[],
  values: Int8Array,
): number[] | undefined {
  const size = literals.length;
  // Each run takes the gap after it too, so the line gets one more cell.
  const starts = [0];
  for (const length of lengths) starts.push(starts[starts.length - 1] + length + 1);
  const slack = size + 1 - starts[lengths.length];
  if (slack < 0) return undefined;
  const [stride, states] = [slack + 1, starts.length * (slack + 1)];
  if (reached.length < states)
    [reached, finishes] = [new Uint8Array(states), new Uint8Array(states)];
  const room = new Array<number>(size + 2).fill(0);
  for (let at = size - 1; at >= 0; at--) room[at] = values[literals[at]] < 0 ? 0 : room[at + 1] + 1;
  const mayBeGap = (at: number): boolean => at >= size || values[literals[at]] <= 0;
  const fits = (run: number, at: number): boolean =>
    room[at] >= lengths[run] && mayBeGap(at + lengths[run]);

  reached.fill(0, 0, states)[0] = 1;
  for (let run = 0; run < starts.length; run++) {
    for (let shift = 0, state = run * stride; shift <= slack; shift++, state++) {
      if (!reached[state]) continue;
      if (shift < slack && mayBeGap(starts[run] + shift)) reached[state + 1] = 1;
      if (run < lengths.length && fits(run, starts[run] + shift)) reached[state + stride] = 1;
    }
  }
  if (!reached[states - 1]) return undefined;

  const canBeGap = new Array<boolean>(size + 1).fill(false);
  const coverChange = new Array<number>(size + 2).fill(0);
  finishes.fill(0, 0, states)[states - 1] = 1;
  for (let run = lengths.length; run >= 0; run--) {
    for (let shift = slack, state = run * stride + slack; shift >= 0; shift--, state--) {
      if (!reached[state]) continue;
      const at = starts[run] + shift;
      if (shift < slack && finishes[state + 1] && mayBeGap(at)) {
        finishes[state] = 1;
        canBeGap[at] = true;
      }
      if (run < lengths.length && finishes[state + stride] && fits(run, at)) {
        finishes[state] = 1;
        canBeGap[at + lengths[run]] = true;
        coverChange[at]++;
        coverChange[at + lengths[run]]--;
      }
    }
  }
  const forced: number[] = [];
  for (let at = 0, covers = 0; at < size; at++) {
    covers += coverChange[at];
    if (values[literals[at]] !== 0) continue;
    if (covers === 0) forced.push(literals[at] ^ 1);
    else if (!canBeGap[at]) forced.push(literals[at]);
  }
  return forced;
}
