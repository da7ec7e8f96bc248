import {
  memo,
  useDeferredValue,
  useEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import {
  Collection,
  ListBox,
  ListBoxItem,
  ListBoxLoadMoreItem,
  ListLayout,
  Virtualizer,
  type Key,
  type PressEvent,
} from 'react-aria-components';
import { useStageDragging } from '../pack/stage-dragging.tsx';
import { focusCentre } from '../shell/pane-focus.ts';
import { isNarrowed, useCatalogue } from '../state/catalogue.ts';
import { listMore } from '../state/listing.ts';
import { openLevel } from '../state/loading.ts';
import { select, selectAll, useSelection } from '../state/selection.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import { LevelRow } from './LevelRow.tsx';

const layout = { rowSize: 50, padding: 8, loaderSize: 0, dropIndicatorThickness: 2 };

export function LevelList(): ReactElement {
  const openId = useCatalogue((state) => state.levelId);
  const deferredId = useDeferredValue(openId);
  const [own, setOwn] = useState<Set<Key>>();
  // A new selection redraws every row. Unless it was made here, that waits until the editor is drawn.
  return <Rows levelId={own?.has(openId ?? '') ? openId : deferredId} own={own} setOwn={setOwn} />;
}

interface RowsProps {
  levelId: string | null;
  /** The list's own set knows where a Shift range starts, so it is handed back while it holds. */
  own: Set<Key> | undefined;
  setOwn(keys: Set<Key>): void;
}

const Rows = memo(function Rows({ levelId, own, setOwn }: RowsProps): ReactElement {
  const listed = useCatalogue((state) => state.listed);
  const isSearching = useCatalogue(isNarrowed);
  const several = useSelection((state) => state.several);
  const items = useMemo(() => listed.map((id) => ({ id })), [listed]);
  const dragging = useStageDragging();
  const list = useRef<HTMLDivElement>(null);
  const index = listed.indexOf(levelId ?? '');
  const selected = several.length > 0 || levelId === null ? several : [levelId];
  const isOwn = own?.size === selected.length && selected.every((id) => own.has(id));

  useEffect(() => {
    if (index < 0) return;
    // The row may not be drawn yet, and the list learns its new height a frame later.
    const frame = requestAnimationFrame(() => list.current && revealRow(list.current, index));
    return () => cancelAnimationFrame(frame);
  }, [index]);

  return (
    <div className="level-pane" onKeyDownCapture={enterLevel}>
      <Virtualizer layout={ListLayout} layoutOptions={layout}>
        <ListBox
          ref={list}
          className="level-list"
          aria-label="Levels"
          selectionMode="multiple"
          selectionBehavior="replace"
          disallowEmptySelection
          selectedKeys={isOwn ? own : selected}
          onSelectionChange={(keys) => {
            if (keys === 'all') return selectAll();
            setOwn(keys);
            // A selection of everything reaches past the rows that are listed.
            const ids = [...new Set([...listed, ...several])].filter((id) => keys.has(id));
            select(ids);
            if (ids.length === 1) void openLevel(ids[0]);
          }}
          dragAndDropHooks={dragging}
          renderEmptyState={() =>
            !isSearching ? (
              <EmptyState title="No levels yet" advice="Add one with the + button above." />
            ) : (
              <EmptyState
                title="Nothing matches"
                advice="Try fewer words or filters, or All levels."
              />
            )
          }
        >
          <Collection items={items}>
            {({ id }) => (
              <ListBoxItem
                className="level-item"
                textValue=" "
                onPress={(press) => selectRange(id, press)}
              >
                <LevelRow id={id} />
              </ListBoxItem>
            )}
          </Collection>
          <ListBoxLoadMoreItem onLoadMore={listMore} />
        </ListBox>
      </Virtualizer>
    </div>
  );
});

/** Left to the list, Enter would begin a drag. Levels have keys of their own for moving. */
function enterLevel(event: KeyboardEvent): void {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  event.stopPropagation();
  focusCentre();
}

/** A Shift range runs from the open level, which the list cannot know unless it was clicked. */
function selectRange(toId: string, { shiftKey, ctrlKey, metaKey }: PressEvent): void {
  if (!shiftKey || ctrlKey || metaKey) return;
  const { listed, levelId } = useCatalogue.getState();
  const [from, to] = [listed.indexOf(levelId ?? ''), listed.indexOf(toId)];
  if (from < 0) return;
  select(listed.slice(Math.min(from, to), Math.max(from, to) + 1));
}

function revealRow(list: HTMLElement, index: number): void {
  const top = index * layout.rowSize;
  const bottom = top + layout.rowSize + 2 * layout.padding;
  list.scrollTop = Math.min(top, Math.max(list.scrollTop, bottom - list.clientHeight));
}
