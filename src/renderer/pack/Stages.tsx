import './stages.css';
import { ArrowDown, ArrowUp, CircleAlert, CircleCheck, GripVertical, Pin, X } from 'lucide-react';
import { useMemo, useState, type CSSProperties, type ReactElement } from 'react';
import {
  Button,
  GridLayout,
  GridList,
  GridListItem,
  ListLayout,
  Size,
  ToggleButton,
  Virtualizer,
  type Selection,
} from 'react-aria-components';
import { chaptersOf } from '../../core/pack/chapters.ts';
import { priceOf, withPrice } from '../../core/pack/economy.ts';
import type { Field } from '../../core/pack/field-types.ts';
import { holdOf } from '../../core/playtest/qa.ts';
import { economyOf, type LevelSummary, type Pack } from '../../ipc/catalogue.ts';
import { IconButton } from '../../kit/ui/controls/Button.tsx';
import { LevelRow } from '../levels/LevelRow.tsx';
import { useCatalogue } from '../state/catalogue.ts';
import { designLevel } from '../state/level-edits.ts';
import { openLevel } from '../state/loading.ts';
import { removeStages, setEconomy, togglePin } from '../state/pack-edits.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import { InlineText } from '../ui/InlineText.tsx';
import { FieldInput, keptFromRow } from './FieldInput.tsx';
import { useStageDragging } from './stage-dragging.tsx';
import { playtestLabels, rewardIn, sortedStages, type Sorting } from './stage-order.ts';
import { StageBar } from './StageBar.tsx';

const tableLayout = { rowSize: 50, gap: 3, padding: 4, dropIndicatorThickness: 2 };
const galleryLayout = {
  minItemSize: new Size(140, 208),
  maxItemSize: new Size(200, 208),
  minSpace: new Size(10, 10),
  preserveAspectRatio: true,
};
const headings: [Sorting['by'], string][] = [
  ['stage', 'Stage'],
  ['level', 'Level'],
  ['rating', 'Rating'],
  ['reward', 'Reward'],
  ['ready', 'Ready'],
  ['playtest', 'Playtest'],
];
const noSummaries = new Map<string, LevelSummary>();

export function Stages({ pack, isGallery }: { pack: Pack; isGallery: boolean }): ReactElement {
  const levelId = useCatalogue((state) => state.levelId);
  const [sorting, setSorting] = useState<Sorting>({ by: 'stage', isReversed: false });
  const summaries = useCatalogue((state) =>
    sorting.by === 'stage' ? noSummaries : state.summaries,
  );
  const items = useMemo(() => sortedStages(pack, summaries, sorting), [pack, summaries, sorting]);
  const dragging = useStageDragging(sorting.by === 'stage' && !sorting.isReversed);
  const [picked, setPicked] = useState<ReadonlySet<string>>(new Set());
  const selected = useMemo(() => {
    const wanted = picked.has(levelId ?? '') ? picked : new Set([levelId]);
    return new Set(pack.levelIds.filter((id) => wanted.has(id)));
  }, [picked, levelId, pack.levelIds]);
  function select(keys: Selection): void {
    const ids = keys === 'all' ? pack.levelIds : [...keys].map(String);
    setPicked(new Set(ids));
    if (ids.length > 0 && !ids.includes(levelId ?? '')) void openLevel(ids[0]);
  }
  const openers = new Map(
    chaptersOf(pack.levelIds, pack.chapters).map((it) => [it.stages[0], it.name]),
  );
  const fields = isGallery ? [] : (pack.fields ?? []);
  const Arrow = sorting.isReversed ? ArrowUp : ArrowDown;
  const list = (
    <GridList
      className={isGallery ? 'stages gallery' : 'stages table'}
      aria-label="Stages"
      layout={isGallery ? 'grid' : 'stack'}
      items={items}
      selectionMode="multiple"
      dependencies={[pack]}
      selectionBehavior="replace"
      selectedKeys={selected}
      onSelectionChange={select}
      onAction={(id) => designLevel(String(id))}
      dragAndDropHooks={dragging}
      renderEmptyState={() => (
        <EmptyState
          title="This pack is empty"
          advice="Add levels from the list on the right, make one with the + button, or fill it."
        />
      )}
    >
      {({ id, index }) => (
        <GridListItem className="stage-item" textValue={`Stage ${index + 1}`}>
          <span className="stage-number">
            <Button slot="drag" className="grip">
              <GripVertical size={15} aria-hidden />
            </Button>
            {index + 1}
          </span>
          {openers.has(id) && <span className="chapter-flag">{openers.get(id)}</span>}
          <LevelRow id={id} />
          <StageFacts pack={pack} id={id} fields={fields} />
        </GridListItem>
      )}
    </GridList>
  );
  return (
    <div className="stage-table" style={{ '--fields': fields.length } as CSSProperties}>
      <StageBar pack={pack} selected={selected} />
      <div
        className={isGallery ? 'stage-headings' : 'stage-headings table'}
        role="group"
        aria-label="Sort by"
      >
        {headings.map(([by, label]) => (
          <ToggleButton
            key={by}
            isSelected={by === sorting.by}
            onPress={() => setSorting({ by, isReversed: by === sorting.by && !sorting.isReversed })}
          >
            {label} {by === sorting.by && <Arrow size={12} aria-hidden />}
          </ToggleButton>
        ))}
        {fields.length > 0 && (
          <>
            <span className="stage-fields">
              {fields.map(({ name }) => (
                <span key={name}>{name}</span>
              ))}
            </span>
            <span className="stage-buttons" />
          </>
        )}
      </div>
      {isGallery ? (
        <Virtualizer key="gallery" layout={GridLayout} layoutOptions={galleryLayout}>
          {list}
        </Virtualizer>
      ) : (
        <Virtualizer key="table" layout={ListLayout} layoutOptions={tableLayout}>
          {list}
        </Virtualizer>
      )}
    </div>
  );
}

function StageFacts({
  pack,
  id,
  fields,
}: {
  pack: Pack;
  id: string;
  fields: Field[];
}): ReactElement | null {
  const level = useCatalogue(({ levels }) => levels.get(id));
  const summary = useCatalogue(({ summaries }) => summaries.get(id));
  if (!summary) return null;
  const { title, status, playtest } = summary;
  const hold = holdOf(summary.qa, pack.requiredApprovals);
  return (
    <>
      <Reward pack={pack} summary={summary} />
      <span className="stage-status">
        {status === null && 'Solving…'}
        {status?.errors === 0 && hold && (
          <span className="held" title={hold}>
            Held back
          </span>
        )}
        {status?.errors === 0 && !hold && (
          <>
            <CircleCheck size={15} className="ready" aria-hidden /> Ready
          </>
        )}
        {status !== null && status.errors > 0 && (
          <Button className="link problems" onPress={() => designLevel(id)}>
            <CircleAlert size={15} aria-hidden /> {status.failure ? 'Retry' : 'Mend'}
          </Button>
        )}
      </span>
      <span className="stage-playtest" data-playtest={playtest}>
        {playtestLabels[playtest]}
      </span>
      <span className="stage-fields">
        {level &&
          fields.map((field) => (
            <FieldInput
              key={field.name}
              level={level}
              field={field}
              label={`${field.name} of ${title}`}
            />
          ))}
      </span>
      <span className="stage-buttons">
        <ToggleButton
          className="button icon quiet"
          aria-label={`Pin ${title} to its stage`}
          isSelected={pack.pinned?.includes(id) ?? false}
          onChange={() => togglePin(pack, id)}
        >
          <Pin size={15} aria-hidden />
        </ToggleButton>
        <IconButton
          icon={X}
          label={`Remove ${title} from the pack`}
          onPress={() => removeStages(pack, [id])}
        />
      </span>
    </>
  );
}

/** Typing over a reward prices the stage by hand, and emptying it brings the formula back. */
function Reward({ pack, summary }: { pack: Pack; summary: LevelSummary }): ReactElement {
  const economy = economyOf(pack);
  const isPriced = priceOf(economy, summary.id) !== undefined;
  function price(text: string, mergeKey: string): void {
    if (!/^\d*$/.test(text)) return;
    const coins = text === '' ? undefined : Number(text);
    const isUsual = coins === rewardIn(withPrice(economy, summary.id), summary);
    setEconomy(pack, withPrice(economy, summary.id, isUsual ? undefined : coins), mergeKey);
  }
  return (
    <span
      className="stage-reward"
      data-priced={isPriced}
      title={
        isPriced ? 'Priced by hand. Empty it to go back to the formula' : 'Coins for a first clear'
      }
      {...keptFromRow}
    >
      <InlineText
        label={`Reward of ${summary.title}`}
        value={String(rewardIn(economy, summary) ?? '')}
        placeholder="–"
        maxLength={6}
        onChange={price}
      />
    </span>
  );
}
