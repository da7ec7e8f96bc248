import type { ComponentProps, ReactElement, ReactNode } from 'react';

interface ToolButtonProps extends ComponentProps<'button'> {
  icon: ReactNode;
  /** The key that does the same, which is shown to those who have a keyboard. */
  shortcut?: string;
}

/** A labelled control beside a board in play. */
export function ToolButton({ icon, shortcut, children, ...button }: ToolButtonProps): ReactElement {
  return (
    <button className="button play-button" {...button}>
      {icon} <span>{children}</span> {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
    </button>
  );
}
