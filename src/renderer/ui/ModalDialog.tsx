import type { ReactElement } from 'react';
import { Dialog, Modal, ModalOverlay, type DialogProps } from 'react-aria-components';
import { showDialog } from '../state/window.ts';

export const closeDialog = (): void => showDialog(null);

interface ModalDialogProps extends DialogProps {
  /** For a dialog that is not the window's own `dialog`. */
  onClose?(): void;
}

export function ModalDialog({ onClose = closeDialog, ...dialog }: ModalDialogProps): ReactElement {
  return (
    <ModalOverlay className="overlay" isOpen isDismissable onOpenChange={onClose}>
      <Modal className="modal">
        <Dialog {...dialog} />
      </Modal>
    </ModalOverlay>
  );
}
