import './tents.css';
import { createElement, type ReactElement, type ReactNode } from 'react';
import { tentArt, treeArt, type Art } from '../art.ts';

const drawn = (art: Art): ReactElement => (
  <>{art.map(([name, attributes], key) => createElement(name, { key, ...attributes }))}</>
);

export const TreeArt = (): ReactElement => drawn(treeArt);
export const TentArt = (): ReactElement => drawn(tentArt);

/** A picture by itself, for a button or for the pointer. */
export function ArtIcon({ size, children }: { size: number; children: ReactNode }): ReactElement {
  return (
    <svg width={size} height={size} viewBox=".08 .08 .84 .84" aria-hidden>
      {children}
    </svg>
  );
}
