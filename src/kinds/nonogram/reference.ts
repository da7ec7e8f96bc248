// Written by `npm run reference`. A change to this table needs a new version of the model.
export const reference: readonly number[] = [0.1346, 0.221, 1.8611, 2.4652];
