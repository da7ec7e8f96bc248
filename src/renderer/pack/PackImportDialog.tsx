import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { counted } from '../../kit/words.ts';
import { acceptOffer, usePackQuestions } from '../state/importing.ts';
import { firstRows } from '../ui/first-rows.tsx';
import { FormDialog } from '../ui/FormDialog.tsx';

const close = (): void =>
  usePackQuestions.setState(({ waiting }) => ({ waiting: waiting.slice(1) }));

export function PackImportDialog(): ReactElement | null {
  const incoming = usePackQuestions(({ waiting }) => waiting.at(0));
  if (!incoming) return null;
  const { offer, name, added, changed, unchanged, packChanges } = incoming;
  return (
    <FormDialog
      title={`Import “${name}”?`}
      note={`${counted(changed.length, 'level')} would be replaced, ${added} added, and ${unchanged} left as they are. Undo takes it back.`}
      onClose={close}
      onSubmit={() => void acceptOffer(`Import ${name}`, offer)}
      submit={
        <Button type="submit" className="button primary">
          Import
        </Button>
      }
    >
      <ul className="change-list">
        {packChanges.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
        {firstRows(changed, ({ id, title, what, conflict }) => (
          <li key={id}>
            <strong>{title}</strong> differs in its {what}.
            {conflict && (
              <strong>
                {' '}
                You changed its {conflict} too, and yours would be left in its history.
              </strong>
            )}
          </li>
        ))}
      </ul>
    </FormDialog>
  );
}
