// Written by `npm run reference`. A change to this table needs a new version of the model.
export const reference: readonly number[] = [0.4167, 2.0833, 4.0402, 5.3928];
