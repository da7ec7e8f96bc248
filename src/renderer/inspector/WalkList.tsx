import { GitBranch, X } from 'lucide-react';
import { memo, useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import type { Step } from '../../kit/analysis.ts';
import { capitalised } from '../../kit/words.ts';
import { showStep, useEditor } from '../state/editor.ts';
import { rowsOf, type WalkRow } from './walk-rows.ts';

const pageSize = 20;

/**
 * The walk changes on every pointer move and may have thousands of steps, so this is a plain
 * listbox that draws a page of rows around the selection and grows as it is scrolled.
 */
export function WalkList({ walk }: { walk: readonly Step[] }): ReactElement {
  const path = useEditor((state) => state.walkPath);
  const [scrolled, setScrolled] = useState({ walk, pages: 1 });
  const list = useRef<HTMLDivElement>(null);
  const rows = rowsOf(walk, path);
  const selectedId = path?.join('.');
  const selected = rows.findIndex(({ id }) => id === selectedId);
  const pages = scrolled.walk === walk ? scrolled.pages : 1;
  const drawn = Math.max(pages * pageSize, selected + pageSize);

  useEffect(() => {
    list.current?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  }, [selectedId]);

  function onKeyDown(event: KeyboardEvent): void {
    const index = { ArrowUp: selected - 1, ArrowDown: selected + 1, Home: 0, End: rows.length }[
      event.key
    ];
    if (index === undefined) return;
    event.preventDefault();
    showStep(rows[Math.max(0, Math.min(rows.length - 1, index))].path);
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
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
        if (drawn >= rows.length || scrollHeight - scrollTop > 2 * clientHeight) return;
        setScrolled({ walk, pages: Math.floor(drawn / pageSize) + 2 });
      }}
    >
      {rows.slice(0, drawn).map((row) => (
        <Row key={row.id} {...row} isSelected={row.id === selectedId} />
      ))}
    </div>
  );
}

const Row = memo(
  function Row(row: WalkRow & { isSelected: boolean }): ReactElement {
    return (
      <div
        id={`step-${row.id}`}
        className={`walk-row ${row.is}`}
        role="option"
        aria-selected={row.isSelected}
        style={{ marginLeft: Math.min(row.depth, 4) * 18 }}
        data-nested={row.depth > 0 || undefined}
        onClick={() => showStep(row.isSelected ? null : row.path)}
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
  },
  (a, b) => a.text === b.text && a.name === b.name && a.isSelected === b.isSelected,
);
