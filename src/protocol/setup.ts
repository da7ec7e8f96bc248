import type { PlanTest } from './plan.ts';

export interface ProtocolSetup {
  /** File names, or `null` for our own. The paths stay in the main process. */
  plan: string | null;
  program: string | null;
  tests: PlanTest[];
}
