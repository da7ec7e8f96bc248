import { fitView } from './fit/view.ts';
import type { KindView } from './kind-view.ts';
import { stackView } from './stack/view.ts';
import { tentsView } from './tents/view.ts';

export const views: Readonly<Record<string, KindView>> = {
  tents: tentsView,
  fit: fitView,
  stack: stackView,
};
