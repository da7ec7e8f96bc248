/**
 * The one list of our kinds. `play-views.ts` and `editor-views.ts` name those with views of their own,
 * and are separate files so that the command loads no React, and a game no editor.
 */
import { registryOf } from '../core/registry.ts';
import { akari } from './akari/index.ts';
import { fit } from './fit/index.ts';
import { nonogram } from './nonogram/index.ts';
import { stack } from './stack/index.ts';
import { starbattle } from './starbattle/index.ts';
import { tents } from './tents/index.ts';

export const kinds = { tents, fit, stack, akari, starbattle, nonogram } as const;
export type KindName = keyof typeof kinds;

/** A studio's kinds are added to it once the user has named them. */
export const registry = registryOf(Object.values(kinds));
