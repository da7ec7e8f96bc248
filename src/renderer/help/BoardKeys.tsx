import type { ReactElement } from 'react';
import { editorViews } from '../../kinds/editor-views.ts';
import { playViews } from '../../kinds/play-views.ts';
import { levelOf, useCatalogue } from '../state/catalogue.ts';
import { useWindow } from '../state/window.ts';

/** The keys of the board that is on screen. They belong to the board, so they are not rebound. */
export function BoardKeys(): ReactElement | null {
  const kind = useCatalogue((state) => levelOf(state)?.kind);
  const view = useWindow((state) => state.view);
  if (kind === undefined || (view !== 'design' && view !== 'playtest')) return null;
  return (
    <section>
      <h3 className="heading">On the board</h3>
      {(view === 'design' ? editorViews[kind].boardKeys : playViews[kind].keys).map(
        ([keys, effect]) => (
          <div key={keys} className="shortcut">
            <span>{effect}</span>
            <kbd>{keys}</kbd>
          </div>
        ),
      )}
    </section>
  );
}
