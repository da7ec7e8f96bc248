import type { ReferenceTable } from '../rating.ts';

export const reference: ReferenceTable = {
  quantiles: { technique: [0], deduction: [0], scale: [0], peak: [0] },
  tierBounds: [],
};
