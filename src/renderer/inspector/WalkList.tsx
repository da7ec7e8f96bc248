import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { GitBranch, X } from 'lucide-react';
import { memo, useEffect, useMemo, useRef, type KeyboardEvent, type ReactElement } from 'react';
import type { Step } from '../../kit/analysis.ts';
import { clamped } from '../../kit/collections.ts';
import { capitalised } from '../../kit/words.ts';
import { showStep, useEditor } from '../state/editor.ts';
import { rowsOf, type WalkRow } from './walk-rows.ts';

/**
 * A walk may have thousands of steps, and is replaced at every pause of a drag. React Aria's list
 * builds an item for each step, so this is a plain listbox that draws only the rows in view.
 */
export function WalkList({ walk }: { walk: readonly Step[] }): ReactElement {
  const path = useEditor((state) => state.walkPath);
  const list = useRef<HTMLDivElement>(null);
  const rows = useMemo(() => rowsOf(walk, path), [walk, path]);
  const selectedId = path?.join('.');
  const selected = rows.findIndex(({ id }) => id === selectedId);
  // eslint-disable-next-line react-hooks/incompatible-library -- nothing here is memoised by a compiler
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => list.current,
    estimateSize: () => 66,
    overscan: 4,
    // The selected row is the listbox's active descendant, so it stays in the page.
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), Math.max(selected, 0)])].sort((a, b) => a - b),
  });

  useEffect(() => {
    if (selected >= 0) virtualizer.scrollToIndex(selected);
  }, [virtualizer, selected]);

  function onKeyDown(event: KeyboardEvent): void {
    const index = { ArrowUp: selected - 1, ArrowDown: selected + 1, Home: 0, End: rows.length }[
      event.key
    ];
    if (index === undefined) return;
    event.preventDefault();
    showStep(rows[clamped(index, 0, rows.length - 1)].path);
  }

  if (rows.length === 0) return <p className="muted">No step can be taken yet.</p>;
  return (
    <div
      ref={list}
      className="walk"
      role="listbox"
      tabIndex={0}
      aria-label="Steps"
      aria-activedescendant={selected < 0 ? undefined : `step-${selectedId}`}
      onKeyDown={onKeyDown}
    >
      <div className="walk-rows" style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => (
          <div
            key={index}
            ref={virtualizer.measureElement}
            data-index={index}
            style={{ top: start }}
          >
            <Row
              row={rows[index]}
              index={index}
              count={rows.length}
              isSelected={index === selected}
            />
          </div>
        ))}
      </div>
    </div>
  );
}

interface RowProps {
  row: WalkRow;
  index: number;
  count: number;
  isSelected: boolean;
}

const Row = memo(function Row({ row, index, count, isSelected }: RowProps): ReactElement {
  return (
    <div
      id={`step-${row.id}`}
      className={`walk-row ${row.is}`}
      role="option"
      aria-selected={isSelected}
      aria-posinset={index + 1}
      aria-setsize={count}
      style={{ marginLeft: Math.min(row.depth, 4) * 18 }}
      data-nested={row.depth > 0 || undefined}
      onClick={() => showStep(isSelected ? null : row.path)}
    >
      <span className="walk-number">
        {row.number}
        {row.is === 'contradiction' && <X size={14} aria-label="Contradiction" />}
      </span>
      <div>
        <strong>
          {row.name} {row.is === 'split' && <GitBranch size={13} aria-label="Case split" />}
        </strong>
        <p>{capitalised(row.text)}</p>
      </div>
    </div>
  );
});
