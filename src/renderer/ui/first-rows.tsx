import type { ReactElement } from 'react';
import { figure } from '../../kit/words.ts';

/** The rows of a list that may be too long to draw: the first `most`, and one that counts the rest. */
export function firstRows<T>(
  items: readonly T[],
  rowOf: (item: T, index: number) => ReactElement,
  most = 200,
): ReactElement[] {
  const rows = items.slice(0, most).map(rowOf);
  if (items.length > most)
    rows.push(<li key="the rest">And {figure(items.length - most)} more.</li>);
  return rows;
}
