import { type ReactElement, type ReactNode } from 'react';
import { Button } from 'react-aria-components';
import type { KeptLevel, Shelf } from '../../ipc/library.ts';
import { registry } from '../../kinds/index.ts';
import { Thumbnail } from '../ui/Guarded.tsx';

export const pageSize = 24;

interface KeptLevelsProps {
  kept: Shelf | null;
  page: number;
  setPage(page: number): void;
  /** A card's name and button. */
  children(kept: KeptLevel, index: number): ReactNode;
}

/** A page of the levels in a history or in the bin. */
export function KeptLevels({ kept, page, setPage, children }: KeptLevelsProps): ReactElement {
  const hasOlder = (page + 1) * pageSize < (kept?.total ?? 0);
  return (
    <>
      <ul className="shelf">
        {kept?.levels.map((each, index) => (
          <li key={`${each.level.id} ${each.revision}`}>
            <span className="thumbnail" aria-hidden>
              <Thumbnail level={each.level} />
            </span>
            <small className="muted">
              {registry.kindNamed(each.level.kind).sizeOf(each.level)}
              <br />
              {new Date(each.at).toLocaleString(undefined, {
                dateStyle: 'short',
                timeStyle: 'short',
              })}
            </small>
            {children(each, index)}
          </li>
        ))}
      </ul>
      {(page > 0 || hasOlder) && (
        <div className="button-row">
          <Button className="button" isDisabled={page === 0} onPress={() => setPage(page - 1)}>
            Newer
          </Button>
          <Button className="button" isDisabled={!hasOlder} onPress={() => setPage(page + 1)}>
            Older
          </Button>
        </div>
      )}
    </>
  );
}
