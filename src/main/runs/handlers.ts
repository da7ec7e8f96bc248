import type { OpenDialogOptions } from 'electron';
import { notesOf } from '../../core/playtest/qa.ts';
import { runsFileExtension, runsFileOf } from '../../core/playtest/run.ts';
import { heatOf } from '../../core/playtest/summary.ts';
import { causeOf } from '../../host/files.ts';
import type { Channel, InputOf } from '../../ipc/contract.ts';
import { InputError } from '../../kit/errors.ts';
import { refuseIfTooLarge } from '../../kit/formats/limits.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import type { Handlers, Send } from '../window/gate.ts';
import { importRuns } from './importing.ts';
import { csvOf, packReportOf, playedLevelsOf } from './reporting.ts';

interface Surroundings {
  catalogue: Catalogue;
  send: Send;
  choosePaths: (options: OpenDialogOptions) => Promise<string[]>;
  save: (file: InputOf<'file.save'>) => Promise<string | null>;
}

type RunHandlers = Pick<Handlers, Extract<Channel, `runs.${string}`>>;

const label = 'Levelproof runs';

export function runHandlers({ catalogue, send, choosePaths, save }: Surroundings): RunHandlers {
  const { runs } = catalogue;
  const announce = (levelIds: string[]): null => {
    if (levelIds.length > 0) send('levels.analysed', catalogue.summaries(levelIds));
    return null;
  };
  const fileNameOf = (packId: string | null): string =>
    packId === null ? 'runs' : `${catalogue.pack(packId).name} runs`;

  return {
    'runs.resume': ({ levelId, tester }) => runs.resume(levelId, tester),
    'runs.list': ({ levelId }) => runs.list(levelId),
    'runs.get': ({ id }) => runs.get(id),
    'runs.heat': ({ levelId }) => heatOf(runs.current(levelId)),
    'runs.triage': ({ runId, noteId, triage }) => announce([runs.triage(runId, noteId, triage)]),
    'runs.notes': ({ packId }) =>
      (packId === null ? runs.playedLevelIds() : catalogue.pack(packId).levelIds).flatMap((id) =>
        notesOf(id, runs.list(id)),
      ),
    'runs.delete': ({ id }) => announce([runs.delete(id)]),
    'runs.report': ({ packId }) => packReportOf(catalogue, packId),
    'runs.export': async ({ packId }) => {
      const chosen = runs.whole(packId === null ? null : catalogue.pack(packId).levelIds);
      if (chosen.length === 0) throw new InputError('There are no runs to export yet.');
      const content = runsFileOf(chosen);
      refuseIfUnreadable(content);
      const title = fileNameOf(packId);
      const path = await save({ title, label, extension: runsFileExtension, content });
      return path === null ? null : { path, count: chosen.length };
    },
    'runs.import': async () => {
      const paths = await choosePaths({
        title: 'Import runs',
        buttonLabel: 'Import',
        filters: [
          { name: label, extensions: [runsFileExtension] },
          { name: 'All files', extensions: ['*'] },
        ],
        properties: ['openFile', 'multiSelections'],
      });
      if (paths.length === 0) return null;
      const { result, levelIds } = importRuns(catalogue, paths);
      announce(levelIds);
      return result;
    },
    'runs.csv': ({ packId }) =>
      save({
        title: fileNameOf(packId),
        label: 'CSV',
        extension: 'csv',
        content: csvOf(playedLevelsOf(catalogue, packId)),
      }),
  };
}

/** The sender can still do something about a file that is too large; the receiver cannot. */
function refuseIfUnreadable(content: string): void {
  try {
    refuseIfTooLarge(Buffer.byteLength(content));
  } catch (error) {
    throw new InputError(
      `These runs could not be imported again as one file. ${causeOf(error)} Export a smaller pack.`,
    );
  }
}
