// Written by `npm run reference`. A change to this table needs a new version of the model.
export const reference: readonly number[] = [0.5172, 1.5192, 3.2538, 4.1514];
