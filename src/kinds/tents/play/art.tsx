import './tents.css';
import { createElement, type ReactElement, type ReactNode } from 'react';
import { useArtwork } from '../../../kit/ui/dress.ts';
import { tentArt, treeArt, type Art } from '../art.ts';

function Drawn({ art, place }: { art: Art; place: string }): ReactElement {
  const own = useArtwork(place);
  if (own) return <image href={own} width="1" height="1" />;
  return <>{art.map(([name, attributes], key) => createElement(name, { key, ...attributes }))}</>;
}

export const TreeArt = (): ReactElement => <Drawn art={treeArt} place="tents.tree" />;
export const TentArt = (): ReactElement => <Drawn art={tentArt} place="tents.tent" />;

/** A picture by itself, for a button or for the pointer. */
export function ArtIcon({ size, children }: { size: number; children: ReactNode }): ReactElement {
  return (
    <svg width={size} height={size} viewBox=".08 .08 .84 .84" aria-hidden>
      {children}
    </svg>
  );
}
