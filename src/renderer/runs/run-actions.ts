import { useActions } from '../../kit/ui/actions/action.ts';
import { receiveRuns, saveReport, sendRuns } from './run-files.ts';

export function useRunActions(): void {
  const inMenu = { menu: 'File', section: 6 } as const;
  useActions([
    { id: 'runs.export', label: 'Save runs to a file…', run: sendRuns, ...inMenu },
    { id: 'runs.import', label: 'Import runs…', run: receiveRuns, ...inMenu },
    { id: 'runs.csv', label: 'Save the playtest report as CSV…', run: saveReport, ...inMenu },
  ]);
}
