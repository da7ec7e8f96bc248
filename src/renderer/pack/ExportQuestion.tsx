import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { counted } from '../../kit/words.ts';
import { exportPack, useExportQuestion } from '../state/exporting.ts';
import { importFolderChanges } from '../state/importing.ts';
import { designLevel } from '../state/level-edits.ts';
import { firstRows } from '../ui/first-rows.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';

const close = (): void => useExportQuestion.setState({ question: null });

/** Lists the work in a folder that an export would undo. The default is to keep it. */
export function ExportQuestion(): ReactElement | null {
  const question = useExportQuestion((state) => state.question);
  if (!question) return null;
  const { pack, target, wishes } = question;
  const answer = (act: () => Promise<void>) => (): void => {
    close();
    void act();
  };
  if (question.is === 'held') {
    return (
      <FormDialog
        title={`QA holds back ${counted(question.levels.length, 'stage')}`}
        note="Nothing has been written yet."
        onClose={close}
        onSubmit={close}
        submit={
          <Button
            className="button"
            onPress={answer(() => exportPack(pack, target, { ...wishes, overrulesQa: true }))}
          >
            Ship them all the same
          </Button>
        }
      >
        <ul className="change-list" tabIndex={0} aria-label="Held back">
          {firstRows(question.levels, ({ id, title, problem }) => (
            <li key={id}>
              <Button className="link" onPress={answer(async () => designLevel(id))}>
                {title}
              </Button>{' '}
              {problem}
            </li>
          ))}
        </ul>
      </FormDialog>
    );
  }
  const { path, undone, isAnotherPack } = question;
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
          <Button
            className="button"
            onPress={answer(() => exportPack(pack, target, { ...wishes, isAgreed: true }))}
          >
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
        {firstRows(undone, (sentence, index) => (
          <li key={index}>{sentence}</li>
        ))}
      </ul>
    </FormDialog>
  );
}
