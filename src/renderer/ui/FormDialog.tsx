import type { FormEvent, ReactElement, ReactNode } from 'react';
import { Button, Heading } from 'react-aria-components';
import { closeDialog, ModalDialog } from './ModalDialog.tsx';

interface FormDialogProps {
  title: string;
  note?: string;
  /** The button that submits the form. */
  submit?: ReactNode;
  /** Called once the dialog has been closed. */
  onSubmit?(): void;
  onClose?(): void;
  children: ReactNode;
}

export function FormDialog(props: FormDialogProps): ReactElement {
  const { title, note, submit, onSubmit, onClose = closeDialog, children } = props;
  function closeAndSubmit(event: FormEvent): void {
    event.preventDefault();
    onClose();
    onSubmit?.();
  }
  return (
    <ModalDialog onClose={onClose}>
      <form className="form-dialog" onSubmit={closeAndSubmit}>
        <div>
          <Heading slot="title">{title}</Heading>
          {note && <p className="muted">{note}</p>}
        </div>
        {children}
        <div className="button-row">
          <Button slot="close" className="button">
            {onSubmit ? 'Cancel' : 'Close'}
          </Button>
          {submit}
        </div>
      </form>
    </ModalDialog>
  );
}
