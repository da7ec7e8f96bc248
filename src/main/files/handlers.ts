/** The channels that work with no catalogue open, or that lead to another one. */
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { dialog, nativeTheme, type BrowserWindow } from 'electron';
import type { Change } from '../../ipc/catalogue.ts';
import { preferencesSchema, type Preferences } from '../../ipc/preferences.ts';
import { Cancelled, InputError } from '../../kit/errors.ts';
import { FileFault } from '../catalogue/database-faults.ts';
import { channels, type Handlers } from '../window/gate.ts';
import { menuBar } from '../window/menu-bar.ts';
import { askWhereToSave } from '../window/save-file.ts';
import type { SessionChannel, Workspace } from '../workspace.ts';
import { behindCommits } from './behind-commits.ts';
import { isCataloguePath } from './catalogue-path.ts';
import type { CatalogueSession } from './catalogue-session.ts';
import { copyOnWorker } from './copy-on-worker.ts';
import { addEdits, nameOf, restoredPathOf } from './rescue.ts';
import { splitPreferences, type Settings } from './settings.ts';

const fileKind = { label: 'Levelproof catalogue', extension: 'levelproof' };

/** Handlers for every channel: these, and those of whichever workspace is open at the time. */
export function sessionHandlers(
  session: CatalogueSession,
  window: BrowserWindow,
  settings: Settings,
): Handlers {
  function workspace(): Workspace['handlers'] {
    if (!session.current) throw new Cancelled();
    return session.current.workspace.handlers;
  }

  async function askForNewPath(title: string): Promise<string> {
    const chosen = await askWhereToSave(window, { title, ...fileKind });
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
      prepare(catalogue) {
        const refused = addEdits(catalogue, edits);
        const loss = ` Unsaved edits left out, as they need levels that it lacks: ${refused}.`;
        const detail = `You are now working in ${target}.${refused > 0 ? loss : ''}`;
        return { title: 'This is a new file', detail };
      },
    });
    return null;
  }

  const own: Pick<Handlers, SessionChannel | 'catalogue.load' | 'import.dropped'> = {
    'files.start': () => session.greetPage(),
    'files.new': async () => {
      await session.open(await askForNewPath('Untitled'), { mayCreate: true });
      return null;
    },
    'files.open': async () => {
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        title: 'Open a catalogue',
        properties: ['openFile'],
        filters: [
          { name: fileKind.label, extensions: [fileKind.extension] },
          { name: 'All files', extensions: ['*'] },
        ],
      });
      if (!canceled) await session.open(filePaths[0]);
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
      if (problem.is === 'readOnly')
        return branch(path, await askForNewPath(`${nameOf(path)} copy`));
      const backup = session.backupsOf(path).list().at(0);
      if (!backup) throw new InputError(`There is no backup of ${path}.`);
      const target = existsSync(dirname(path))
        ? restoredPathOf(path)
        : await askForNewPath(nameOf(path));
      return branch(backup.path, target, edits);
    },
    'files.leave': (answer) => {
      session.closeGuard.hear(answer);
      return null;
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
      applyLook(window, preferences);
      return { ...loaded, preferences };
    },
    'preferences.set': (preferences) => {
      const { place, personal } = splitPreferences(preferences);
      settings.keepPersonal(personal);
      applyLook(window, preferences);
      if (session.current) settings.keepPlace(session.current.catalogue.path, place);
      try {
        session.current?.catalogue.setPreferences(preferencesSchema.parse(place));
      } catch (error) {
        // Losing one's place deserves no message; an edit that meets the same fault gets one.
        if (!(error instanceof FileFault)) throw error;
      }
      return null;
    },
    'menu.set': menuBar((id) => session.send('menu.chosen', { id })),
  };

  const forwarded = channels.map((channel) => [
    channel,
    (input: never) => workspace()[channel as keyof Workspace['handlers']](input),
  ]);
  const handlers = { ...(Object.fromEntries(forwarded) as Handlers), ...own };
  return behindCommits(handlers, () => session.current?.catalogue);
}

function applyLook(window: BrowserWindow, { theme, zoom = 1 }: Preferences): void {
  nativeTheme.themeSource = theme;
  window.webContents.setZoomFactor(zoom);
}
