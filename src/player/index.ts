/** `levelproof/player`. It is built into one file, with React, the styles and the hint worker. */
import { registry } from '../kinds/index.ts';
import { playViews } from '../kinds/play-views.ts';
import { embeddedPack, servedFiles } from './game/pack-files.ts';
import type * as Published from './game/published.d.ts';
import { showGame } from './game/show-game.tsx';

const kinds = { registry, playViews };

export const mountGame: typeof Published.mountGame = (brand, element) =>
  showGame(kinds, { brand, read: servedFiles(brand), isForTesters: false }, element);

// A single page holds this file as an inline script, which nothing can import and call.
const embedded = typeof document === 'undefined' ? null : embeddedPack();
if (embedded) showGame(kinds, { ...embedded, isForTesters: true });
