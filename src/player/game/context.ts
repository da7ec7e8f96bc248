import { createContext, use } from 'react';
import type { Catalog } from '../../core/pack/layout.ts';
import type { GameKinds } from './game-kinds.ts';
import type { ReadFile } from './pack-files.ts';
import type { Store } from './pack-storage.ts';
import type { GameBrand, GameEvent } from './published.d.ts';
import type { Router } from './route.ts';
import type { Saves } from './saves.ts';

/** What a shell, a single page and the designer's preview each do in their own way. */
export interface GameSetting {
  brand: GameBrand;
  read: ReadFile;
  kinds: GameKinds;
  router: Router;
  openStore(): Store;
  /** Testers give their verdicts, save their runs, may skip a stage, and pay for no hint. */
  isForTesters: boolean;
  /** It is part of another page, so it keeps its sheets to itself and leaves that page's keys alone. */
  isInset?: boolean;
  savedAs?: string;
  onEvent?(event: GameEvent): void;
  onCatalog?(catalog: Catalog): void;
}

export interface OpenGame extends GameSetting {
  catalog: Catalog;
  saves: Saves;
  /** Draws the game again, after a change to `saves`. */
  onSaved(): void;
}

export const GameContext = createContext<OpenGame | null>(null);
export const useGame = (): OpenGame => use(GameContext) as OpenGame;
