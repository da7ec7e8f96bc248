/** The channels that work with no catalogue open, or that lead to another one. */
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Change } from '../../ipc/catalogue.ts';
import { isCataloguePath } from '../../ipc/files.ts';
import { preferencesSchema } from '../../ipc/window.ts';
import { Cancelled, InputError } from '../../kit/errors.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import { FileFault } from '../catalogue/database-faults.ts';
import type { MainCalls, ThreadChannel } from '../thread/calls.ts';
import type { SessionChannel, Workspace } from '../thread/workspace.ts';
import { channels, type Handlers } from '../window/gate.ts';
import { copyOnWorker, type CatalogueSession } from './catalogue-session.ts';
import { nameOf, restoredPathOf } from './paths.ts';
import { splitPreferences, type Settings } from './settings.ts';

const fileKind = { label: 'Levelproof catalogue', extension: 'levelproof' };

/** The thread's handlers: these, and those of whichever workspace is open at the time. */
export function sessionHandlers(
  session: CatalogueSession,
  main: MainCalls,
  settings: Settings,
): Pick<Handlers, ThreadChannel> {
  function workspace(): Workspace['handlers'] {
    if (session.current) return session.current.workspace.handlers;
    throw session.stopped?.fault ?? new Cancelled();
  }

  async function askForNewPath(title: string): Promise<string> {
    const chosen = await main.askWhereToSave({ title, ...fileKind });
    if (chosen === null) throw new Cancelled();
    const path = isCataloguePath(chosen) ? chosen : `${chosen}.levelproof`;
    if (!existsSync(path)) return path;
    throw new InputError(`${path} exists, and a catalogue never replaces a file. Use a new name.`);
  }

  /** Goes on in a new file made from `source`, or from nothing. */
  async function branch(
    source: string | undefined,
    target: string,
    edits: Change[][] = [],
  ): Promise<null> {
    if (source !== undefined) await copyOnWorker(source, target);
    await session.open(target, {
      mayCreate: true,
      prepare: (catalogue) => ({
        title: 'This is a new file',
        detail: `You are now working in ${target}.${addEdits(catalogue, edits)}`,
      }),
    });
    return null;
  }

  const copyOf = async (path: string, edits?: Change[][]): Promise<null> =>
    branch(path, await askForNewPath(`${nameOf(path)} copy`), edits);

  const own: Pick<Handlers, SessionChannel | 'catalogue.load' | 'import.dropped'> = {
    'files.start': () => session.greetPage(),
    'files.new': async () => {
      await session.open(await askForNewPath('Untitled'), { mayCreate: true });
      return null;
    },
    'files.open': async () => {
      const [path] = await main.choosePaths({
        title: 'Open a catalogue',
        properties: ['openFile'],
        filters: [
          { name: fileKind.label, extensions: [fileKind.extension] },
          { name: 'All files', extensions: ['*'] },
        ],
      });
      if (path) await session.open(path);
      return null;
    },
    'files.openRecent': async ({ index }) => {
      const path = session.recent.at(index);
      if (path === undefined) throw new InputError('There is no such recent catalogue.');
      await session.open(path);
      return null;
    },
    'files.retry': async () => {
      if (session.trouble) await session.open(session.trouble.path);
      return null;
    },
    'files.reload': async () => {
      const open = session.current;
      if (!open || !(await open.backupTimer.keepOwnVersion())) return null;
      const detail = 'Your saved version is among the backups, with "own-version" in its name.';
      await session.open(open.catalogue.path, {
        prepare: () => ({ title: 'This is the incoming file', detail }),
      });
      return null;
    },
    'files.copy': async ({ edits }) => {
      if (session.stopped) return copyOf(session.stopped.path, edits);
      if (!session.current) throw new Cancelled();
      const { catalogue, workingCopy, backups } = session.current;
      const target = await askForNewPath(`${nameOf(catalogue.path)} copy`);
      try {
        return await branch(workingCopy, target, edits);
      } catch (error) {
        if (!(error instanceof FileFault && error.is === 'damaged')) throw error;
        catalogue.health.markDamaged();
        return branch(backups.list().at(0)?.path, target, edits);
      }
    },
    'files.rescue': async ({ edits }) => {
      if (!session.trouble) throw new Cancelled();
      const { path, problem } = session.trouble;
      if (problem.is === 'readOnly') return copyOf(path);
      if (problem.is === 'stopped') {
        await session.open(path, {
          prepare: (catalogue) => ({
            title: 'The catalogue is open again',
            detail: `You are working in ${path}.${addEdits(catalogue, edits)}`,
          }),
        });
        return null;
      }
      const backup = session.backupsOf(path).list().at(0);
      if (!backup) throw new InputError(`There is no backup of ${path}.`);
      const target = existsSync(dirname(path))
        ? restoredPathOf(path)
        : await askForNewPath(nameOf(path));
      return branch(backup.path, target, edits);
    },
    'import.dropped': async (request) => {
      const [path, ...others] = request.paths;
      if (others.length > 0 || !isCataloguePath(path ?? '')) {
        if (!session.current) throw new InputError('Open a catalogue first, to add levels to it.');
        return workspace()['import.dropped'](request);
      }
      void session.open(path);
      throw new Cancelled();
    },
    'catalogue.load': async () => {
      const loaded = await workspace()['catalogue.load'](null);
      const remembered = { ...settings.placeIn(loaded.path), ...settings.personal };
      const preferences = preferencesSchema.parse({ ...loaded.preferences, ...remembered });
      return { ...loaded, preferences };
    },
    'preferences.set': (preferences) => {
      const { place, personal } = splitPreferences(preferences);
      settings.keepPersonal(personal);
      if (session.current) settings.keepPlace(session.current.catalogue.path, place);
      try {
        session.current?.catalogue.setPreferences(preferencesSchema.parse(place));
      } catch (error) {
        // Losing one's place deserves no message; an edit that meets the same fault gets one.
        if (!(error instanceof FileFault)) throw error;
      }
      return null;
    },
  };

  const forwarded = channels.map((channel) => [
    channel,
    (input: never) => workspace()[channel as keyof Workspace['handlers']](input),
  ]);
  return { ...(Object.fromEntries(forwarded) as Handlers), ...own };
}

/** Adds unsaved edits to a catalogue. Gives a sentence on those that it refuses, if any. */
function addEdits(catalogue: Catalogue, edits: readonly Change[][]): string {
  let refused = 0;
  for (const changes of edits) {
    try {
      catalogue.apply(changes);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refused++;
    }
  }
  const loss = ` Unsaved edits left out, as they need levels that it lacks: ${refused}.`;
  return refused > 0 ? loss : '';
}
