export const defaultBudget = 60_000_000;
