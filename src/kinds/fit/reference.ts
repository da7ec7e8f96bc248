// Written by `npm run reference`. A change to this table needs a new version of the model.
export const reference: readonly number[] = [0.4723, 1.5513, 3.7411, 5.7313];
