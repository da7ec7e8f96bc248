import { createContext, use, type ReactNode } from 'react';
import { createPortal } from 'react-dom';

export const SidePanelContext = createContext<HTMLElement | null>(null);

/** Lets a view fill the pane on the right, and still share its state with what it puts there. */
export function SidePanel({ children }: { children: ReactNode }): ReactNode {
  const pane = use(SidePanelContext);
  return pane && createPortal(children, pane);
}
