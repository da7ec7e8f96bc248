import { useState, type ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { titleOf } from '../../core/registry.ts';
import type { KeptLevel } from '../../ipc/library.ts';
import { registry } from '../../kinds/index.ts';
import { levelOf, useCatalogue } from '../state/catalogue.ts';
import { editLevel } from '../state/level-edits.ts';
import { useQuery } from '../state/query.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { closeDialog } from '../ui/ModalDialog.tsx';
import { KeptLevels, pageSize } from './KeptLevels.tsx';

export function HistoryDialog(): ReactElement {
  const level = useCatalogue(levelOf);
  const [page, setPage] = useState(0);
  const history = useQuery('level.history', {
    id: level?.id ?? '?',
    offset: page * pageSize,
    limit: pageSize,
  });
  function restore({ level: old, revision }: KeptLevel): void {
    editLevel(`Restore revision ${revision}`, { ...old, id: level?.id });
    closeDialog();
  }
  return (
    <FormDialog
      title={`History of “${level ? titleOf(registry, level) : ''}”`}
      note="Restoring a revision adds a new one, so nothing is lost."
    >
      <KeptLevels kept={history} page={page} setPage={setPage}>
        {(kept, index) => (
          <>
            <strong>Revision {kept.revision}</strong>
            <Button
              className="button small"
              aria-label={page + index === 0 ? undefined : `Restore revision ${kept.revision}`}
              isDisabled={page + index === 0}
              onPress={() => restore(kept)}
            >
              {page + index === 0 ? 'As it is now' : 'Restore'}
            </Button>
          </>
        )}
      </KeptLevels>
    </FormDialog>
  );
}
