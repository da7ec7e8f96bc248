import { useState, type ReactElement } from 'react';
import { Button, Input, Label, TextField } from 'react-aria-components';
import { counted } from '../../kit/words.ts';
import { tagSelected, useSelection } from '../state/selection.ts';
import { FormDialog } from '../ui/FormDialog.tsx';
import { closeDialog } from '../ui/ModalDialog.tsx';

export function TagDialog(): ReactElement {
  const [typed, setTyped] = useState('');
  const count = useSelection(({ several }) => Math.max(1, several.length));
  const tag = typed.trim();
  function remove(): void {
    closeDialog();
    void tagSelected(tag, false);
  }
  return (
    <FormDialog
      title={`Tag ${counted(count, 'level')}`}
      onSubmit={() => void tagSelected(tag, true)}
      submit={
        <>
          <Button className="button" isDisabled={tag === ''} onPress={remove}>
            Remove the tag
          </Button>
          <Button type="submit" className="button primary" isDisabled={tag === ''}>
            Add the tag
          </Button>
        </>
      }
    >
      <TextField className="field" value={typed} maxLength={100} onChange={setTyped} autoFocus>
        <Label>Tag</Label>
        <Input className="text-input" />
      </TextField>
    </FormDialog>
  );
}
