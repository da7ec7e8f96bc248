// Written by `npm run reference`. A change to this table needs a new version of the model.
export const reference: readonly number[] = [0.2, 0.6506, 2.4391, 4.7997];
