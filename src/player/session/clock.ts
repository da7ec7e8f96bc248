/** Such as "4:07". */
export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

const roundSeconds = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600];
const mostSteps = 4;

/** Marks for an axis from 0 to at least `longest`, in milliseconds, that are round on a clock. */
export function timeTicks(longest: number): number[] {
  const least = longest / 1000 / mostSteps;
  const step = 1000 * (roundSeconds.find((each) => each >= least) ?? Math.ceil(least / 600) * 600);
  const steps = Math.max(1, Math.ceil(longest / step));
  return Array.from({ length: steps + 1 }, (_, index) => index * step);
}
