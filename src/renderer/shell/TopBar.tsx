import { Redo2, Undo2 } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { titleOf } from '../../core/registry.ts';
import { registry } from '../../kinds/index.ts';
import { runAction, useActions, useIsEnabled } from '../../kit/ui/actions/action.ts';
import { IconButton, Keys } from '../../kit/ui/controls/Button.tsx';
import { Segmented } from '../../kit/ui/controls/Segmented.tsx';
import { useFiles } from '../catalogue-files/files.ts';
import { levelOf, packOf, useCatalogue } from '../state/catalogue.ts';
import { editLevel } from '../state/level-edits.ts';
import { useSaving } from '../state/saving.ts';
import { useSources } from '../state/sources.ts';
import { showDialog, showView, useWindow, viewNames } from '../state/window.ts';
import { InlineText } from '../ui/InlineText.tsx';
import { screens } from './screens.ts';

const viewOptions = viewNames.map((name) => [name, screens[name].label] as const);

export function TopBar(): ReactElement {
  const view = useWindow((state) => state.view);
  const hasPack = useCatalogue((state) => packOf(state) !== undefined);
  const canUndo = useIsEnabled('undo');
  const canRedo = useIsEnabled('redo');
  return (
    <header className="top-bar">
      <h1>Levelproof</h1>
      <Breadcrumb />
      <Segmented label="View" value={view} options={viewOptions} onChange={showView} />
      <div className="top-actions">
        <IconButton
          icon={Undo2}
          label="Undo"
          action="undo"
          isDisabled={!canUndo}
          onPress={() => runAction('undo')}
        />
        <IconButton
          icon={Redo2}
          label="Redo"
          action="redo"
          isDisabled={!canRedo}
          onPress={() => runAction('redo')}
        />
        <Button className="button" onPress={() => showDialog('commands')}>
          Commands <Keys action="commands" />
        </Button>
        <Button className="button" onPress={() => showDialog('generate')}>
          Generate…
        </Button>
        <Button
          className="button primary"
          isDisabled={!hasPack}
          onPress={() => runAction('pack.export')}
        >
          Export pack
        </Button>
      </div>
    </header>
  );
}

function Breadcrumb(): ReactElement {
  const packName = useCatalogue((state) => packOf(state)?.name) ?? 'All levels';
  const level = useCatalogue(levelOf);
  const title = useRef<HTMLInputElement>(null);
  useActions([
    {
      id: 'level.rename',
      label: 'Rename level',
      menu: 'Level',
      section: 1,
      keys: ['F2'],
      enabled: level !== undefined,
      run: () => title.current?.select(),
    },
  ]);
  return (
    <div className="breadcrumb">
      <span className="breadcrumb-pack">{packName}</span>
      {level && (
        <>
          <span aria-hidden>/</span>
          <InlineText
            key={level.id}
            ref={title}
            label="Level title"
            value={level.title ?? ''}
            placeholder={titleOf(registry, { ...level, title: '' })}
            maxLength={500}
            onChange={(text, mergeKey) =>
              editLevel('Rename level', { ...level, title: text }, mergeKey)
            }
          />
        </>
      )}
      <SaveState />
    </div>
  );
}

function SaveState(): ReactElement {
  const { isSaving, failure } = useSaving();
  const change = useFiles((state) => state.change);
  const isUnsynced = useSources(({ folders, states }) =>
    [...states].some(([id, { is }]) => folders.has(id) && is !== 'synced' && is !== 'syncing'),
  );
  if (failure !== null || change) return <span className="save-state failed">Not saved</span>;
  if (isUnsynced) {
    return (
      <Button className="link save-state failed" onPress={() => showView('pack')}>
        Not synced
      </Button>
    );
  }
  return (
    <span className="save-state" data-saving={isSaving}>
      {isSaving ? 'Saving' : 'Saved'}
    </span>
  );
}
