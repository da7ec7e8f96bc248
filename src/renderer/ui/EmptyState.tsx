import type { ReactElement, ReactNode } from 'react';

interface EmptyStateProps {
  title: string;
  /** What to do next. */
  advice: string;
  children?: ReactNode;
}

export function EmptyState({ title, advice, children }: EmptyStateProps): ReactElement {
  return (
    <div className="empty-state">
      <strong>{title}</strong>
      <p>{advice}</p>
      {children && <div className="button-row">{children}</div>}
    </div>
  );
}
