import './catalogue-files.css';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { useActions, type Action } from '../actions/action.ts';
import { call } from '../bridge.ts';
import { useCatalogue } from '../state/catalogue.ts';
import { useSaving } from '../state/saving.ts';
import { saveCopy, useFiles } from './files.ts';
import { answerLeaving, useLeaving } from './leaving.ts';
import { StartScreen } from './StartScreen.tsx';

const place = { menu: 'File', section: 1.5 } as const;

/** The File menu's catalogues, the start screen, and the question about unsaved edits. */
export function CatalogueFiles(): ReactElement | null {
  const { recent, problem } = useFiles();
  const isOpen = useCatalogue((state) => state.isOpen);
  const isLeaving = useLeaving((state) => state.isLeaving);
  const cannotSave = useSaving((state) => state.failure !== null);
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
    ...recent.map(({ name, folder }, index): Action => ({
      id: `files.recent.${index}`,
      label: `Open recent: ${name}${recent.filter((each) => each.name === name).length > 1 ? ` (${folder})` : ''}`,
      menu: 'File',
      section: 1.6,
      run: () => call('files.openRecent', { index }),
    })),
  ]);
  if (!isOpen) return problem && <StartScreen problem={problem} recent={recent} />;
  return isLeaving && cannotSave ? <UnsavedQuestion /> : null;
}

function UnsavedQuestion(): ReactElement {
  const copyInstead = (): void => {
    answerLeaving('stay');
    void saveCopy();
  };
  return (
    <section className="unsaved-question" role="alertdialog" aria-label="Unsaved edits">
      <strong>Leave this catalogue without your last edits?</strong>
      <p>They cannot be saved just now. Levelproof keeps trying, and goes on once they are.</p>
      <div className="button-row">
        <Button className="button primary" autoFocus onPress={() => answerLeaving('stay')}>
          Keep working
        </Button>
        <Button className="button" onPress={copyInstead}>
          Save a copy elsewhere…
        </Button>
        <Button className="button" onPress={() => answerLeaving('go')}>
          Discard the edits
        </Button>
      </div>
    </section>
  );
}
