import './drawer.css';
import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { IconButton } from '../controls/Button.tsx';

interface DrawerProps {
  title: string;
  /** Stands in one row with the title. */
  controls?: ReactNode;
  onClose(): void;
  children?: ReactNode;
}

/** A strip under the board. Unlike a panel that drops down, it covers nothing. */
export function Drawer({ title, controls, onClose, children }: DrawerProps): ReactElement {
  return (
    <section
      className="drawer"
      aria-label={title}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <header>
        <h2 className="heading">{title}</h2>
        {controls}
        <IconButton icon={X} label={`Close ${title.toLowerCase()}`} onPress={onClose} />
      </header>
      {children}
    </section>
  );
}
