import { ListFilter } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button, Dialog, DialogTrigger, Popover } from 'react-aria-components';
import type { Filter } from '../../ipc/library.ts';
import { registry } from '../../kinds/index.ts';
import { tiers } from '../../kit/analysis.ts';
import { useActions } from '../../kit/ui/actions/action.ts';
import { capitalised } from '../../kit/words.ts';
import { playtestLabels } from '../pack/stage-order.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { filterBy } from '../state/listing.ts';
import { useQuery } from '../state/query.ts';
import { Choose } from '../ui/Choose.tsx';

const verdictLabels: Record<NonNullable<Filter['verdict']>, string> = {
  unique: 'One solution',
  multiple: 'Several solutions',
  solvable: 'At least one',
  none: 'No solution',
  unknown: 'Not decided',
};
const statusLabels = { ready: 'Ready to ship', problems: 'Has problems', ...playtestLabels };

export function FilterPanel(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const active = useCatalogue(({ filter }) => Object.values(filter).filter(Boolean).length);
  const inMenu = { menu: 'Edit', section: 9 } as const;
  useActions([
    {
      id: 'filter',
      label: 'Filter levels…',
      keys: ['Mod+Shift+F'],
      run: () => setOpen(true),
      ...inMenu,
    },
    {
      id: 'filter.clear',
      label: 'Clear the filter',
      enabled: active > 0,
      run: () => filterBy({}),
      ...inMenu,
    },
  ]);
  return (
    <DialogTrigger isOpen={isOpen} onOpenChange={setOpen}>
      <Button
        className="button filter-button"
        aria-label={`Filter levels${active > 0 ? `, ${active} on` : ''}`}
        data-selected={active > 0 || undefined}
      >
        <ListFilter size={16} aria-hidden />
        {active > 0 && active}
      </Button>
      <Popover className="popover" placement="right top" offset={52}>
        <Dialog className="tool-panel filters" aria-label="Filter">
          <Filters />
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}

function Filters(): ReactElement {
  const filter = useCatalogue((state) => state.filter);
  const facets = useQuery('levels.facets', null);
  const ofKind = ({ kind }: { kind: string }): boolean => (filter.kind ?? kind) === kind;
  const named = (values: string[] = []): [string, string][] =>
    [...new Set(values)]
      .sort((a, b) => a.localeCompare(b, undefined, { numeric: true }))
      .map((value) => [value, value]);
  const options: Record<keyof Filter, [string, string][]> = {
    kind: registry.kinds.map(({ name, label }) => [name, label]),
    size: named(facets?.sizes.filter(ofKind).map(({ size }) => size)),
    tier: tiers.map((tier) => [tier, capitalised(tier)]),
    verdict: Object.entries(verdictLabels),
    technique: named(facets?.techniques.filter(ofKind).map(({ name }) => name)),
    status: Object.entries(statusLabels),
  };
  function set(field: keyof Filter, value: string | undefined): void {
    // Sizes and techniques belong to a kind.
    const dropped = field === 'kind' ? { size: undefined, technique: undefined } : {};
    filterBy({ ...filter, ...dropped, [field]: value });
  }
  return (
    <>
      {(Object.keys(options) as (keyof Filter)[]).map((field) => (
        <Choose
          key={field}
          label={capitalised(field)}
          value={filter[field]}
          options={options[field]}
          onChange={(value) => set(field, value)}
        />
      ))}
      <Button className="link" onPress={() => filterBy({})}>
        Clear the filter
      </Button>
    </>
  );
}
