import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { titleOf } from '../../ipc/titles.ts';
import { counted } from '../../kit/words.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { acceptPackImport, usePackImports } from './pack-imports.ts';

const mostListed = 200;
const close = (): void => usePackImports.setState(({ waiting }) => ({ waiting: waiting.slice(1) }));

export function PackImportDialog(): ReactElement | null {
  const incoming = usePackImports(({ waiting }) => waiting.at(0));
  if (!incoming) return null;
  const { pack, added, changed, unchanged, packChanges } = incoming;
  return (
    <FormDialog
      title={`Import “${pack.name}”?`}
      note={`${counted(changed.length, 'level')} would be replaced, ${added.length} added, and ${unchanged} left as they are. Undo takes it back.`}
      onClose={close}
      onSubmit={() => void acceptPackImport(incoming)}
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
        {changed.slice(0, mostListed).map(({ level, what, conflict }) => (
          <li key={level.id}>
            <strong>{titleOf(level)}</strong> differs in its {what}.
            {conflict && (
              <strong>
                {' '}
                You changed its {conflict} too, and yours would be left in its history.
              </strong>
            )}
          </li>
        ))}
        {changed.length > mostListed && <li>And {changed.length - mostListed} more.</li>}
      </ul>
    </FormDialog>
  );
}
