import { Plus } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { Button, GridList, GridListItem, ListLayout, Virtualizer } from 'react-aria-components';
import type { LevelSummary, Pack } from '../../ipc/catalogue.ts';
import { IconButton } from '../../kit/ui/controls/Button.tsx';
import { call } from '../bridge.ts';
import { LevelRow } from '../levels/LevelRow.tsx';
import { useCatalogue } from '../state/catalogue.ts';
import { addStages } from '../state/pack-edits.ts';
import { allSaved } from '../state/saving.ts';
import { learnSummaries } from '../state/summaries.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import { SearchInput } from '../ui/SearchInput.tsx';

const layout = { rowSize: 50, padding: 8 };
const mostOffered = 500;

/** The catalogue's levels that are not in the open pack. */
export function LevelPicker({ pack }: { pack: Pack }): ReactElement {
  const [query, setQuery] = useState('');
  const found = useSearch(query, pack);
  const candidates = useMemo(() => {
    const staged = new Set(pack.levelIds);
    return found.filter(({ id }) => !staged.has(id));
  }, [found, pack]);
  const addAll = (): void =>
    addStages(
      pack,
      candidates.map(({ id }) => id),
    );
  return (
    <>
      <div className="sidebar-search">
        <SearchInput label="Search the catalogue" value={query} onChange={setQuery} />
      </div>
      <div className="sidebar-heading">
        <h2 className="heading">Not in this pack</h2>
        {candidates.length > 1 && (
          <Button className="link" onPress={addAll}>
            Add these {candidates.length}
          </Button>
        )}
      </div>
      <Virtualizer layout={ListLayout} layoutOptions={layout}>
        <GridList
          className="level-list"
          aria-label="Levels to add"
          items={candidates}
          dependencies={[pack]}
          onAction={(id) => addStages(pack, [String(id)])}
          renderEmptyState={() => (
            <EmptyState
              title={query === '' ? 'Every level is in this pack' : 'Nothing matches'}
              advice="Levels from other packs, and those you take out of this one, appear here."
            />
          )}
        >
          {(summary) => (
            <GridListItem className="level-item" textValue={summary.title}>
              <LevelRow id={summary.id} />
              <IconButton
                icon={Plus}
                label={`Add ${summary.title} to the pack`}
                onPress={() => addStages(pack, [summary.id])}
              />
            </GridListItem>
          )}
        </GridList>
      </Virtualizer>
    </>
  );
}

function useSearch(query: string, pack: Pack): LevelSummary[] {
  const [found, setFound] = useState<LevelSummary[]>([]);
  const listed = useCatalogue((state) => state.listed);
  const limit = pack.levelIds.length + mostOffered;
  useEffect(() => {
    let isWanted = true;
    void allSaved()
      .then(() => call('levels.list', { packId: null, query, limit }))
      .then(({ levels }) => {
        if (!isWanted) return;
        learnSummaries(levels);
        setFound(levels);
      });
    return () => {
      isWanted = false;
    };
    // A new `listed` is the sign that levels have come or gone.
  }, [query, limit, listed]);
  return found;
}
