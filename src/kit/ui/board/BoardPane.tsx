import './board-pane.css';
import type { ComponentProps, MouseEvent, ReactElement } from 'react';
import type { Cell } from '../../cell.ts';
import { pressOf, type KeyPress } from './keys.ts';

interface BoardPaneProps extends ComponentProps<'div'> {
  label: string;
  /** What a screen reader says of the keyboard's place. */
  announcement?: string;
  /** Gives true for a key that it uses. */
  onKey?(press: KeyPress): boolean;
}

/** What takes the keyboard for a board, in an editor or in play. */
export function BoardPane(props: BoardPaneProps): ReactElement {
  const { label, announcement, onKey, onPointerDown, className, children, ...pane } = props;
  return (
    <div
      {...pane}
      className={`board-pane ${className}`}
      role="application"
      tabIndex={0}
      aria-label={label}
      onKeyDown={(event) => {
        if (event.ctrlKey || event.metaKey || event.altKey || event.target !== event.currentTarget)
          return;
        if (onKey?.(pressOf(event))) event.preventDefault();
      }}
      onPointerDown={(event) => {
        // A divider beside the board also takes the presses that fall just short of it.
        if (!event.defaultPrevented) onPointerDown?.(event);
      }}
      onContextMenu={(event) => event.preventDefault()}
    >
      {children}
      <span className="visually-hidden" aria-live="polite">
        {announcement}
      </span>
    </div>
  );
}

export function CellFrame({ className, cell }: { className: string; cell: Cell }): ReactElement {
  return <rect className={className} x={cell[1]} y={cell[0]} width="1" height="1" rx=".12" />;
}

/** For `onMouseDown` on controls beside a board, which then keeps the keyboard through a click. */
export const keepFocus = (event: MouseEvent): void => event.preventDefault();
