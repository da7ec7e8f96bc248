import type { FormEvent, ReactElement, ReactNode } from 'react';
import { Button, Dialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { showDialog } from '../state/window.ts';

interface FormDialogProps {
  title: string;
  note?: string;
  /** The button that submits the form. */
  submit?: ReactNode;
  onSubmit?(event: FormEvent): void;
  /** For a dialog that is not the window's own `dialog`. */
  onClose?(): void;
  children: ReactNode;
}

export function FormDialog(props: FormDialogProps): ReactElement {
  const { title, note, submit, onSubmit, onClose = () => showDialog(null), children } = props;
  return (
    <ModalOverlay className="overlay" isOpen isDismissable onOpenChange={onClose}>
      <Modal className="modal">
        <Dialog>
          <form className="form-dialog" onSubmit={onSubmit}>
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
        </Dialog>
      </Modal>
    </ModalOverlay>
  );
}
