export interface GameBrand {
  /** Progress is saved under it. */
  id: string;
  name: string;
  /** Where the stages are served, from the page's folder. `/stages` by default. */
  content?: { stagesDir: string; stageCount?: number };
}

/**
 * Shows the game in `element`: by default `#root`, or else a new element in the body. It styles the
 * whole page. Gives a function that removes the game again.
 */
export function mountGame(brand: GameBrand, element?: Element): () => void;
