import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { exportPack, useExportQuestion } from '../state/exporting.ts';
import { importFolderChanges } from '../state/importing.ts';
import { FormDialog } from '../ui/FormDialog.tsx';

const mostListed = 200;
const close = (): void => useExportQuestion.setState({ question: null });

/** Lists the work in a folder that an export would undo. The default is to keep it. */
export function ExportQuestion(): ReactElement | null {
  const question = useExportQuestion((state) => state.question);
  if (!question) return null;
  const { pack, target, path, undone, isAnotherPack } = question;
  const answer = (act: () => Promise<void>) => (): void => {
    close();
    void act();
  };
  return (
    <FormDialog
      title={isAnotherPack ? 'Replace another pack?' : 'This folder has changes that you lack'}
      note={
        isAnotherPack
          ? path
          : `${path} holds work that did not come from this catalogue. Nothing has been written yet.`
      }
      onClose={close}
      onSubmit={close}
      submit={
        <>
          <Button className="button" onPress={answer(() => exportPack(pack, target, true))}>
            {isAnotherPack ? 'Replace it' : 'Overwrite them'}
          </Button>
          {!isAnotherPack && (
            <Button className="button primary" onPress={answer(importFolderChanges)}>
              Import them first
            </Button>
          )}
        </>
      }
    >
      <ul className="change-list" tabIndex={0} aria-label="What would be undone">
        {undone.slice(0, mostListed).map((sentence, index) => (
          <li key={index}>{sentence}</li>
        ))}
        {undone.length > mostListed && <li>And {undone.length - mostListed} more.</li>}
      </ul>
    </FormDialog>
  );
}
