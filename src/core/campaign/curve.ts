/** The shape of a campaign: what each slot asks for. */

export type Tone = 'Comfort' | 'Challenge' | 'Recovery' | 'Milestone';

export const calibrationStages = 6;
export const largestRise = 2.2;
export const largestFall = 3.4;
const firstMilestoneStage = 16;

/** Ratings are tenths, whose differences are not exact in binary. */
export const tolerance = 1e-9;

const [C, H, R, M] = ['Comfort', 'Challenge', 'Recovery', 'Milestone'] as const;

/** Each beat's aim is a place in its tone's window, from 0 at the low edge to 1 at the high. */
// prettier-ignore
const beats: readonly [tone: Tone, aim: number][] = [
  [C, 0.35], [C, 0.55], [H, 0.4], [C, 0.15], [C, 0.6],
  [H, 0.55], [R, 0.45], [C, 0.3], [C, 0.7], [H, 0.75],
  [C, 0.25], [H, 0.9], [M, 0.6], [R, 0.15], [C, 0.4],
  [C, 0.65], [C, 0.55], [C, 0.2], [H, 0.85], [C, 0.45],
];

/** Each tone's window, in bands from a slot's anchor rating. Its low edge rises over the campaign. */
const toneWindows: Record<Tone, { firstLow: number; lastLow: number; high: number }> = {
  Comfort: { firstLow: -2.7, lastLow: -1.6, high: 0.1 },
  Challenge: { firstLow: -0.05, lastLow: -0.05, high: 0.95 },
  Milestone: { firstLow: 0.7, lastLow: 0.7, high: 1.9 },
  Recovery: { firstLow: -2, lastLow: -1.4, high: -0.5 },
};

/** The ratings that suit a slot. */
export interface Aim {
  tone: Tone | 'Calibration';
  target: number;
  low: number;
  high: number;
  band: number;
}

/** `anchorAt` gives the rating at a quantile of the levels still unplayed. */
export function aimOf(index: number, count: number, anchorAt: (quantile: number) => number): Aim {
  const progress = count > 1 ? index / (count - 1) : 0;
  const [beat, share] = beats[index % beats.length];
  const tone = beat === M && index + 1 < firstMilestoneStage ? C : beat;
  const anchor = anchorAt(0.08 + 0.74 * progress ** 1.1);
  const band = 1.5 + 0.9 * progress;
  const reach = band * (1 + 0.15 * progress);
  const edges = toneWindows[tone];
  const low = anchor + reach * (edges.firstLow + progress * (edges.lastLow - edges.firstLow));
  const high = anchor + reach * edges.high;
  return { tone, target: low + share * (high - low), low, high, band };
}

/** Whether a campaign can go from one rating to another in that many steps. */
export function isWithinSteps(from: number, to: number, steps = 1): boolean {
  return (
    to - from <= steps * largestRise + tolerance && from - to <= steps * largestFall + tolerance
  );
}
