import './pack.css';
import { CircleAlert, CircleCheck, GripVertical, Trash2, X } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { Button, GridList, GridListItem, ListLayout, Virtualizer } from 'react-aria-components';
import { counted } from '../../engine/words.ts';
import type { Pack } from '../../ipc/catalogue.ts';
import { LevelRow } from '../levels/LevelRow.tsx';
import { SidePanel } from '../shell/SidePanel.tsx';
import { openLevel, openPack, packOf, useCatalogue } from '../state/catalogue.ts';
import { titleOf } from '../state/level-edits.ts';
import { deletePack, newPack, removeStage, renamePack } from '../state/pack-edits.ts';
import { designLevel } from '../state/transfer.ts';
import { IconButton } from '../ui/Button.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { InlineText } from '../ui/InlineText.tsx';
import { LevelPicker } from './LevelPicker.tsx';
import { readinessOf } from './readiness.ts';
import { useStageDragging } from './stage-dragging.tsx';

const layout = { rowSize: 52, gap: 4, padding: 4, dropIndicatorThickness: 2 };

export function PackView(): ReactElement {
  const pack = useCatalogue(packOf);
  return (
    <section className="pack-view" aria-label="Pack">
      {pack ? (
        <>
          <PackHeader pack={pack} />
          <Stages pack={pack} />
        </>
      ) : (
        <NoPack />
      )}
      <SidePanel>
        <LevelPicker />
      </SidePanel>
    </section>
  );
}

function NoPack(): ReactElement {
  const packs = useCatalogue((state) => state.packs);
  return (
    <EmptyState title="No pack is open" advice="A pack is the levels you ship, in play order.">
      {packs.slice(-5).map(({ id, name }) => (
        <Button key={id} className="button" onPress={() => void openPack(id)}>
          Open “{name}”
        </Button>
      ))}
      <Button className="button primary" onPress={newPack}>
        New pack
      </Button>
    </EmptyState>
  );
}

function PackHeader({ pack }: { pack: Pack }): ReactElement {
  const summaries = useCatalogue((state) => state.summaries);
  const { ready, blocking } = readinessOf(pack, summaries);
  return (
    <header className="pack-header">
      <div>
        <InlineText
          key={pack.id}
          className="pack-name"
          label="Pack name"
          value={pack.name}
          maxLength={200}
          onChange={(name, run) => renamePack(pack, name, run)}
        />
        <p>
          {counted(pack.levelIds.length, 'level')}, {ready} ready to ship.{' '}
          {blocking.length > 0 && (
            <Button className="link problems" onPress={() => designLevel(blocking[0].id)}>
              {counted(blocking.length, 'level blocks', 'levels block')} the export
            </Button>
          )}
        </p>
      </div>
      <IconButton icon={Trash2} label="Delete pack" isFramed onPress={() => deletePack(pack)} />
    </header>
  );
}

function Stages({ pack }: { pack: Pack }): ReactElement {
  const levelId = useCatalogue((state) => state.levelId);
  const items = useMemo(() => pack.levelIds.map((id, index) => ({ id, index })), [pack]);
  return (
    <Virtualizer layout={ListLayout} layoutOptions={layout}>
      <GridList
        className="stages"
        aria-label="Stages"
        items={items}
        selectionMode="single"
        selectionBehavior="replace"
        selectedKeys={levelId === null ? [] : [levelId]}
        onSelectionChange={([id]) => id !== undefined && void openLevel(String(id))}
        onAction={(id) => designLevel(String(id))}
        dragAndDropHooks={useStageDragging()}
        renderEmptyState={() => (
          <EmptyState
            title="This pack is empty"
            advice="Add levels from the list on the right, or make one with the + button."
          />
        )}
      >
        {({ id, index }) => (
          <GridListItem className="stage-item" textValue={`Stage ${index + 1}`}>
            <Button slot="drag" className="grip">
              <GripVertical size={16} aria-hidden />
            </Button>
            <span className="stage-number">{index + 1}</span>
            <LevelRow id={id} />
            <StageEnd pack={pack} id={id} />
          </GridListItem>
        )}
      </GridList>
    </Virtualizer>
  );
}

function StageEnd({ pack, id }: { pack: Pack; id: string }): ReactElement | null {
  const summary = useCatalogue(({ summaries }) => summaries.get(id));
  if (!summary) return null;
  const { status } = summary;
  return (
    <>
      <span className="stage-status">
        {status === null && 'Solving…'}
        {status?.errors === 0 && (
          <>
            <CircleCheck size={15} className="ready" aria-hidden /> Ready
          </>
        )}
        {status !== null && status.errors > 0 && (
          <Button className="link problems" onPress={() => designLevel(id)}>
            <CircleAlert size={15} aria-hidden /> Mend
          </Button>
        )}
      </span>
      <IconButton
        icon={X}
        label={`Remove ${titleOf(summary)} from the pack`}
        onPress={() => removeStage(pack, id)}
      />
    </>
  );
}
