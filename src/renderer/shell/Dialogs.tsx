import { createElement, type ComponentType, type ReactElement } from 'react';
import { ShortcutSheet } from '../help/ShortcutSheet.tsx';
import { BinDialog, HistoryDialog } from '../levels/KeptLevels.tsx';
import { TagDialog } from '../levels/SelectionBar.tsx';
import { ExportDialog } from '../pack/ExportDialog.tsx';
import { FillDialog } from '../pack/FillDialog.tsx';
import { PackImportDialog } from '../pack/PackImportDialog.tsx';
import { useWindow, type DialogName } from '../state/window.ts';
import { CommandPalette } from './CommandPalette.tsx';
import { GenerateDialog } from './GenerateDialog.tsx';

const dialogs: Record<DialogName, ComponentType> = {
  commands: CommandPalette,
  generate: GenerateDialog,
  fill: FillDialog,
  export: ExportDialog,
  tag: TagDialog,
  history: HistoryDialog,
  bin: BinDialog,
  shortcuts: ShortcutSheet,
};

export function Dialogs(): ReactElement {
  const dialog = useWindow((state) => state.dialog);
  return dialog ? createElement(dialogs[dialog]) : <PackImportDialog />;
}
