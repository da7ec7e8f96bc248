import './pack.css';
import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { economyOf, type Pack } from '../../ipc/catalogue.ts';
import { useActions } from '../../kit/ui/actions/action.ts';
import { IconButton } from '../../kit/ui/controls/Button.tsx';
import { Segmented } from '../../kit/ui/controls/Segmented.tsx';
import { SidePanel } from '../../kit/ui/editor/SidePanel.tsx';
import { counted } from '../../kit/words.ts';
import { packOf, useCatalogue } from '../state/catalogue.ts';
import { designLevel } from '../state/level-edits.ts';
import { openPack } from '../state/listing.ts';
import { deletePack, newPack, renamePack } from '../state/pack-edits.ts';
import { linkSource } from '../state/sources.ts';
import { showDialog } from '../state/window.ts';
import { EmptyState } from '../ui/EmptyState.tsx';
import { InlineText } from '../ui/InlineText.tsx';
import { earningsOf, orderAsCampaign, readinessOf, useMisfits } from './campaign.ts';
import { LevelPicker } from './LevelPicker.tsx';
import { PackReviewPanel } from './PackReviewPanel.tsx';
import { SetUpPanel } from './SetUpPanel.tsx';
import { SourceStatus } from './SourceStatus.tsx';
import { Stages } from './Stages.tsx';

export function PackView(): ReactElement {
  const pack = useCatalogue(packOf);
  return (
    <section className="pack-view" aria-label="Pack">
      {pack ? <OpenPack key={pack.id} pack={pack} /> : <NoPack />}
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
      <Button className="button" onPress={() => void linkSource(null)}>
        Open a source folder…
      </Button>
    </EmptyState>
  );
}

const looks = [
  ['table', 'Table'],
  ['gallery', 'Gallery'],
] as const;
const sides = [
  ['review', 'Review'],
  ['set-up', 'Set up'],
  ['add', 'Add levels'],
] as const;

function OpenPack({ pack }: { pack: Pack }): ReactElement {
  const [look, setLook] = useState<'table' | 'gallery'>('table');
  const [side, setSide] = useState<(typeof sides)[number][0]>(
    pack.levelIds.length > 0 ? 'review' : 'add',
  );
  useActions(
    looks.map(([name, label]) => ({
      id: `pack.${name}`,
      label: `Stages as a ${label.toLowerCase()}`,
      menu: 'View',
      section: 3,
      checked: name === look,
      run: () => setLook(name),
    })),
  );
  useActions([
    {
      id: 'pack.set-up',
      label: 'Chapters, fields and approvals',
      menu: 'Pack',
      section: 3,
      run: () => setSide('set-up'),
    },
  ]);
  function order(): void {
    setSide('review');
    void orderAsCampaign(pack);
  }
  return (
    <>
      <PackHeader pack={pack} />
      <div className="pack-tools">
        <Button className="button" isDisabled={pack.levelIds.length < 2} onPress={order}>
          Order as campaign
        </Button>
        <Button className="button" onPress={() => showDialog('fill')}>
          Fill this pack…
        </Button>
        <Button className="button" onPress={() => showDialog('rewards')}>
          Rewards…
        </Button>
        <Segmented<typeof look> label="Stages as" value={look} options={looks} onChange={setLook} />
      </div>
      <Stages pack={pack} isGallery={look === 'gallery'} />
      <SidePanel>
        <aside className="pack-side" aria-label="About the pack">
          <Segmented<typeof side>
            label="Side pane"
            value={side}
            options={sides}
            onChange={setSide}
          />
          {side === 'review' && <PackReviewPanel pack={pack} />}
          {side === 'set-up' && <SetUpPanel pack={pack} />}
          {side === 'add' && <LevelPicker pack={pack} />}
        </aside>
      </SidePanel>
    </>
  );
}

function PackHeader({ pack }: { pack: Pack }): ReactElement {
  const summaries = useCatalogue((state) => state.summaries);
  const { ready, blocking, held } = readinessOf(pack, summaries, useMisfits(pack));
  const { dryStages } = earningsOf(pack, economyOf(pack), summaries);
  return (
    <header className="pack-header">
      <div>
        <InlineText
          className="pack-name"
          label="Pack name"
          value={pack.name}
          maxLength={200}
          onChange={(name, mergeKey) => renamePack(pack, name, mergeKey)}
        />
        <p>
          {counted(pack.levelIds.length, 'level')}, {ready} ready to ship.{' '}
          {blocking.length > 0 && (
            <Button className="link problems" onPress={() => designLevel(blocking[0].id)}>
              {counted(blocking.length, 'level blocks', 'levels block')} the export
            </Button>
          )}{' '}
          {held.length > 0 && (
            <Button className="link" onPress={() => designLevel(held[0].id)}>
              QA holds back {held.length}
            </Button>
          )}{' '}
          {dryStages.length > 0 && (
            <Button className="link" onPress={() => showDialog('rewards')}>
              Coins for hints run dry at stage {dryStages[0]}
            </Button>
          )}
        </p>
      </div>
      <SourceStatus packId={pack.id} />
      <IconButton icon={Trash2} label="Delete pack" isFramed onPress={() => deletePack(pack)} />
    </header>
  );
}
