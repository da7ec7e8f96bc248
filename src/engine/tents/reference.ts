import type { ReferenceTable } from '../rating.ts';
export const reference: ReferenceTable = {
  quantiles: { deduction: [0], peak: [0], scale: [0] },
  tierBounds: [],
};
