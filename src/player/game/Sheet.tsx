import { X } from 'lucide-react';
import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useSay } from '../words.ts';
import { useGame } from './context.ts';

interface SheetProps {
  title: string;
  onClose(): void;
  children: ReactNode;
  /** Stays in view under the rest. */
  action?: ReactNode;
}

export function Sheet({ title, onClose, children, action }: SheetProps): ReactElement {
  const [say, { isInset }] = [useSay(), useGame()];
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    if (isInset) element.open = true;
    else element.showModal();
    // Closing it, and not just removing it, hands the keyboard back to the board.
    return () => element.close();
  }, [isInset]);
  return (
    <dialog
      ref={dialog}
      className="game-sheet"
      aria-label={title}
      onCancel={onClose}
      onClick={({ target }) => target === dialog.current && onClose()}
    >
      <div>
        <header>
          <h2>{title}</h2>
          <button className="button icon quiet" aria-label={say('close')} onClick={onClose}>
            <X size={18} aria-hidden />
          </button>
        </header>
        <div className="game-sheet-body" tabIndex={0}>
          {children}
        </div>
        {action}
      </div>
    </dialog>
  );
}
