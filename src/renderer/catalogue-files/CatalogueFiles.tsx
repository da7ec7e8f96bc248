import './catalogue-files.css';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { useActions, type Action } from '../../kit/ui/actions/action.ts';
import { listed } from '../../kit/words.ts';
import { call } from '../bridge.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { useSaving } from '../state/saving.ts';
import { useWork } from '../state/work.ts';
import { loadIncoming, saveCopy, useFiles } from './files.ts';
import { answerLeaving, makesSomething, stopWorkAndLeave, useLeaving } from './leaving.ts';
import { StartScreen } from './StartScreen.tsx';

const place = { menu: 'File', section: 1.5 } as const;
/** It can be answered though a dialog is open. */
const question = {
  className: 'leaving-question',
  role: 'alertdialog',
  'data-react-aria-top-layer': true,
};

/** The File menu's catalogues, the start screen, and the questions before leaving. */
export function CatalogueFiles(): ReactElement | null {
  const { recent, problem, change } = useFiles();
  const isOpen = useCatalogue((state) => state.isOpen);
  const isLeaving = useLeaving((state) => state.isLeaving);
  const cannotSave = useSaving((state) => state.failure !== null);
  const isWorking = useWork(({ running }) => running.some(makesSomething));
  useActions([
    {
      ...place,
      id: 'files.new',
      label: 'New catalogue…',
      keys: ['Mod+Shift+N'],
      run: () => call('files.new', null),
    },
    {
      ...place,
      id: 'files.open',
      label: 'Open catalogue…',
      keys: ['Mod+Shift+O'],
      run: () => call('files.open', null),
    },
    {
      ...place,
      id: 'files.copy',
      label: 'Continue in a copy of the catalogue…',
      enabled: isOpen,
      run: saveCopy,
    },
    {
      ...place,
      id: 'files.reload',
      label: 'Load the file that replaced this catalogue',
      enabled: change?.is === 'replaced',
      run: loadIncoming,
    },
    ...recent.map(({ name, folder }, index): Action => ({
      id: `files.recent.${index}`,
      label: `Open recent: ${name}${recent.filter((each) => each.name === name).length > 1 ? ` (${folder})` : ''}`,
      menu: 'File',
      section: 1.6,
      run: () => call('files.openRecent', { index }),
    })),
  ]);
  if (!isOpen) return problem && <StartScreen problem={problem} recent={recent} />;
  if (!isLeaving) return null;
  if (cannotSave) return <UnsavedQuestion />;
  return isWorking ? <WorkQuestion /> : null;
}

function WorkQuestion(): ReactElement {
  const isStopping = useLeaving((state) => state.isStopping);
  const labels = useWork(({ running }) =>
    listed(running.filter(makesSomething).map(({ label }) => label)),
  );
  return (
    <section {...question} aria-label="Work in progress">
      <strong>Leave this catalogue before its work is done?</strong>
      <p>{labels}… Levelproof leaves by itself once that has ended well.</p>
      <p>Stopping keeps the levels imported so far, and changes no exported file.</p>
      <div className="button-row">
        <Button className="button primary" autoFocus onPress={() => answerLeaving('stay')}>
          Keep working
        </Button>
        <Button className="button" isDisabled={isStopping} onPress={stopWorkAndLeave}>
          Stop and leave
        </Button>
      </div>
    </section>
  );
}

function UnsavedQuestion(): ReactElement {
  const hasFileGone = useFiles(({ change }) => change !== null);
  return (
    <section {...question} aria-label="Unsaved edits">
      <strong>Leave this catalogue without your last edits?</strong>
      <p>
        {hasFileGone
          ? 'The file that they belong in is no longer there, so only a copy can keep them.'
          : 'They cannot be saved just now. Levelproof keeps trying, and leaves once they are.'}
      </p>
      <div className="button-row">
        <Button className="button primary" autoFocus onPress={() => answerLeaving('stay')}>
          Keep working
        </Button>
        <Button className="button" onPress={() => void saveCopy()}>
          Save a copy elsewhere…
        </Button>
        <Button className="button" onPress={() => answerLeaving('go')}>
          Discard the edits
        </Button>
      </div>
    </section>
  );
}
