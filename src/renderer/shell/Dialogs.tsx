import { createElement, type ComponentType, type ReactElement } from 'react';
import { CompleteDialog, GenerateDialog } from '../candidates/BriefDialog.tsx';
import { ShortcutSheet } from '../help/ShortcutSheet.tsx';
import { RatingDialog } from '../inspector/RatingDialog.tsx';
import { BinDialog } from '../levels/BinDialog.tsx';
import { HistoryDialog } from '../levels/HistoryDialog.tsx';
import { ReadingsDialog } from '../levels/ReadingsDialog.tsx';
import { TagDialog } from '../levels/TagDialog.tsx';
import { ConflictsDialog } from '../pack/ConflictsDialog.tsx';
import { ExportDialog } from '../pack/ExportDialog.tsx';
import { ExportQuestion } from '../pack/ExportQuestion.tsx';
import { FillDialog } from '../pack/FillDialog.tsx';
import { PackImportDialog } from '../pack/PackImportDialog.tsx';
import { ChangesDialog } from '../pack/ReleaseChanges.tsx';
import { RewardsDialog } from '../pack/RewardsDialog.tsx';
import { useWindow, type DialogName } from '../state/window.ts';
import { CommandPalette } from './CommandPalette.tsx';

const dialogs: Record<DialogName, ComponentType> = {
  commands: CommandPalette,
  generate: GenerateDialog,
  complete: CompleteDialog,
  changes: ChangesDialog,
  fill: FillDialog,
  export: ExportDialog,
  tag: TagDialog,
  history: HistoryDialog,
  bin: BinDialog,
  rating: RatingDialog,
  rewards: RewardsDialog,
  shortcuts: ShortcutSheet,
};

export function Dialogs(): ReactElement {
  const dialog = useWindow((state) => state.dialog);
  return dialog ? (
    createElement(dialogs[dialog])
  ) : (
    <>
      <PackImportDialog />
      <ReadingsDialog />
      <ExportQuestion />
      <ConflictsDialog />
    </>
  );
}
