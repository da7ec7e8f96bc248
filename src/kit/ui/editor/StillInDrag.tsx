import { memo, type ReactElement, type ReactNode } from 'react';
import { useDrag } from './drag.ts';

/** Controls are out of reach while the pointer drags a draft, so they are not rendered again. */
export function StillInDrag({ children }: { children: ReactNode }): ReactElement {
  const isStill = useDrag(({ isDrafting }) => isDrafting);
  return <Kept isStill={isStill}>{children}</Kept>;
}

const Kept = memo(
  ({ children }: { isStill: boolean; children: ReactNode }): ReactNode => children,
  (_, { isStill }) => isStill,
);
