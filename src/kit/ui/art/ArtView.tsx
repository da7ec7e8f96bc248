import type { ReactElement } from 'react';
import { markupOf, type Art } from '../../art.ts';
import './art.css';

/** The markup is the kit's own, with every text and attribute escaped. */
export function ArtView({ art }: { art?: Art }): ReactElement {
  return <g className="art" dangerouslySetInnerHTML={{ __html: markupOf(art) }} />;
}

/** One cell of art, for a button. */
export function CellIcon({ art }: { art?: Art }): ReactElement {
  return (
    <svg width="18" height="18" viewBox="0 0 1 1" aria-hidden>
      <ArtView art={art} />
    </svg>
  );
}
