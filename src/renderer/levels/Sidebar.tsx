import './levels.css';
import { ChevronDown, Plus } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { allActions, useActions, type Action } from '../../kit/ui/actions/action.ts';
import { ActionMenu, type MenuEntry } from '../../kit/ui/controls/ActionMenu.tsx';
import { IconButton } from '../../kit/ui/controls/Button.tsx';
import { packOf, useCatalogue } from '../state/catalogue.ts';
import { openPack, search } from '../state/listing.ts';
import { SearchInput } from '../ui/SearchInput.tsx';
import { FilterPanel } from './FilterPanel.tsx';
import { LevelList } from './LevelList.tsx';
import { SelectionBar } from './SelectionBar.tsx';

/** The search and the heading follow the state by themselves, so typing draws no row again. */
export function Sidebar(): ReactElement {
  return (
    <nav className="sidebar" aria-label="Levels">
      <div className="sidebar-search">
        <Search />
        <FilterPanel />
        <ActionMenu entries={waysToAdd}>
          <IconButton icon={Plus} label="Add a level" isFramed />
        </ActionMenu>
      </div>
      <Heading />
      <LevelList />
      <SelectionBar />
    </nav>
  );
}

function Search(): ReactElement {
  const query = useCatalogue((state) => state.query);
  const searchInput = useRef<HTMLInputElement>(null);
  useActions([
    {
      id: 'search',
      label: 'Search levels',
      menu: 'Edit',
      section: 9,
      keys: ['Mod+F'],
      run: () => searchInput.current?.select(),
    },
  ]);
  return <SearchInput ref={searchInput} label="Search levels" value={query} onChange={search} />;
}

function Heading(): ReactElement {
  const total = useCatalogue((state) => state.total.toLocaleString() + (state.hasMore ? '+' : ''));
  const packName = useCatalogue((state) => packOf(state)?.name);
  return (
    <div className="sidebar-heading">
      <ActionMenu entries={packChoices}>
        <Button className="pack-chooser heading">
          <span>{packName === undefined ? 'All levels' : `Pack: ${packName}`}</span>
          <ChevronDown size={13} aria-hidden />
        </Button>
      </ActionMenu>
      <span className="heading">{total}</span>
    </div>
  );
}

function waysToAdd(): Action[] {
  return allActions().filter(({ id }) => /^(new\.|import$|paste$|generate$)/.test(id));
}

function packChoices(): MenuEntry[] {
  const { packs, packId } = useCatalogue.getState();
  const choice = (id: string | null, label: string, section: number): MenuEntry => ({
    id: `open ${id}`,
    label,
    section,
    checked: id === packId,
    run: () => openPack(id),
  });
  return [
    choice(null, 'All levels', 2),
    ...packs.map(({ id, name }) => choice(id, name, 3)),
    ...allActions().filter(({ id }) => id === 'pack.new' || id === 'bin'),
  ];
}
