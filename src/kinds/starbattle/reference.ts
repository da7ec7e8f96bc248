// Written by `npm run reference`. A change to this table needs a new version of the model.
export const reference: readonly number[] = [2.4047, 2.8866, 4.8156, 6.9162];
