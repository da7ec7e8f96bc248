/**
 * The one list of kinds. `play-views.ts` and `editor-views.ts` must each name all that are here, and
 * are files of their own so that the command loads no React, and a game no editor.
 */
import { registryOf } from '../core/registry.ts';
import { fit } from './fit/index.ts';
import { stack } from './stack/index.ts';
import { tents } from './tents/index.ts';

export const kinds = { tents, fit, stack } as const;
export type KindName = keyof typeof kinds;

export const registry = registryOf(Object.values(kinds));
