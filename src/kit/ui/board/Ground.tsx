import { createContext, use, type ReactNode } from 'react';
import { createPortal } from 'react-dom';

/** The layer under a board, in its cell units. Only an editor's viewport has one. */
export const GroundContext = createContext<SVGGElement | null>(null);

/**
 * Draws the parts of a board that a drag leaves alone, in a layer under all the rest. Without a GPU,
 * filled areas cost the most to paint, and this layer is not painted again when the rest moves.
 */
export function Ground({ children }: { children: ReactNode }): ReactNode {
  const layer = use(GroundContext);
  return layer ? createPortal(children, layer) : children;
}
