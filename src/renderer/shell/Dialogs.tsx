import { createElement, type ComponentType, type ReactElement } from 'react';
import { useWindow, type DialogName } from '../state/window.ts';
import { CommandPalette } from './CommandPalette.tsx';
import { GenerateDialog } from './GenerateDialog.tsx';

const dialogs: Record<DialogName, ComponentType> = {
  commands: CommandPalette,
  generate: GenerateDialog,
};

export function Dialogs(): ReactElement | null {
  const dialog = useWindow((state) => state.dialog);
  return dialog && createElement(dialogs[dialog]);
}
