/** A text, or its plural forms by the language's categories, such as `{ one, other }`. */
export type GamePhrase = string | { [form: string]: string | undefined; other: string };

export interface GamePalette {
  background: string;
  surface: string;
  text: string;
  accent: string;
}

/** Files are named by their path from the page's folder, such as `brand/logo.svg`. */
export interface GameLook {
  logo?: string;
  icon?: string;
  font?: string;
  artwork?: Record<string, string>;
  colours?: { light?: GamePalette; dark?: GamePalette };
  language?: string;
  words?: Record<string, GamePhrase>;
}

export interface GameBrand {
  /** Progress is saved under it. */
  id: string;
  name: string;
  /** Where the stages are served, from the page's folder. `/stages` by default. */
  content?: { stagesDir: string; stageCount?: number };
  look?: GameLook;
}

/** `stage` is a stage's id. A hint's `step` is 1 for where to look, 2 for why and 3 for the move. */
export type GameEvent =
  | { type: 'start'; stage: string }
  /** `coins` were won by it, so they are 0 after the first clear. `elapsed` is in milliseconds. */
  | { type: 'clear'; stage: string; stars: number; coins: number; elapsed: number }
  | { type: 'hint'; stage: string; step: number }
  | { type: 'purchase'; stage: string; step: number; coins: number };

export interface GameOptions {
  /** By default `#root`, or else a new element in the body. */
  element?: Element;
  onEvent?(event: GameEvent): void;
  /** Keeps the whole game for when there is no network. It needs `offline.js` beside the page. */
  worksOffline?: boolean;
  /** A studio's own kinds, by name, as an export writes them. */
  kinds?: Record<string, () => Promise<{ default: unknown }>>;
}

/** Shows the game, and styles the whole page. Gives a function that removes the game again. */
export function mountGame(brand: GameBrand, options?: Element | GameOptions): () => void;
