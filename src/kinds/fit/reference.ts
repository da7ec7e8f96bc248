// Written by `npm run reference`. A change to this table needs a new version of the model.
export const reference: readonly number[] = [0.8729, 2.0808, 4.2685, 6.3625];
