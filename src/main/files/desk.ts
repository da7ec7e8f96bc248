/** Which catalogue the window shows, and how it comes to show another. */
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { app, type BrowserWindow } from 'electron';
import { messageOf } from '../../engine/errors.ts';
import type { FileProblem, FilesStatus } from '../../ipc/files.ts';
import { engineHashIn } from '../analysis/engine-hash.ts';
import { Backups } from '../catalogue/backups.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import { faultOf, FileFault } from '../catalogue/database-faults.ts';
import type { Send } from '../gate.ts';
import { openWorkspace, type Workspace } from '../workspace.ts';
import { keepBackingUp } from './backup-timer.ts';
import { copyOnWorker } from './copy-on-worker.ts';
import { Departure } from './departure.ts';
import { openFile, type OpenFile } from './open-file.ts';
import { nameOf, realPathOf } from './rescue.ts';
import type { Settings } from './settings.ts';

export interface Opening {
  mayCreate?: boolean;
  /** Runs before the window sees the catalogue, and may give a note to show there. */
  prepare?(catalogue: Catalogue): string | void;
}

interface Open extends OpenFile {
  workspace: Workspace;
  stopBackups(): Promise<void>;
}

/** How long closing waits for a backup, or for a worker that is slow to stop. */
const grace = 900;

export class Desk {
  readonly departure = new Departure((isClosing) => this.send('files.leaving', { isClosing }));
  readonly #window: BrowserWindow;
  readonly #settings: Settings;
  #open: Open | undefined;
  #trouble: { path: string; problem: FileProblem } | undefined;
  #note: string | null = null;
  /** Until it has reloaded, the page speaks of the catalogue before this one. */
  #isPageStale = false;
  #lastOpening: Promise<unknown> = Promise.resolve();

  constructor(window: BrowserWindow, settings: Settings) {
    this.#window = window;
    this.#settings = settings;
  }

  readonly send: Send = (event, payload) => {
    if (!this.#window.isDestroyed()) this.#window.webContents.send(event, payload);
  };

  /** What the page may work on. */
  get current(): Open | undefined {
    return this.#isPageStale ? undefined : this.#open;
  }

  /** The file that the last problem was about. */
  get trouble(): { path: string; problem: FileProblem } | undefined {
    return this.#trouble;
  }

  get recent(): string[] {
    return this.#settings.recent.filter((path) => path !== this.#open?.catalogue.path);
  }

  backupsOf(path: string): Backups {
    return new Backups(join(app.getPath('userData'), 'Backups'), path, copyOnWorker);
  }

  greetPage(): FilesStatus {
    this.#isPageStale = false;
    this.departure.pageStarted();
    const note = this.#note;
    this.#note = null;
    return {
      name: this.#open ? nameOf(this.#open.catalogue.path) : null,
      recent: this.recent.map((path) => ({ name: nameOf(path), folder: dirname(path) })),
      problem: this.#trouble?.problem ?? null,
      note,
    };
  }

  /** Never rejects. If the file cannot be opened the window is told, and keeps what it has. */
  open(given: string, opening: Opening = {}): Promise<void> {
    const attempt = async (): Promise<void> => {
      let path = given;
      try {
        path = realPathOf(given);
        if (path !== this.#open?.catalogue.path) await this.#switchTo(path, opening);
      } catch (error) {
        this.#report(path, faultOf(error, path, 'opened'));
      }
    };
    const done = this.#lastOpening.then(attempt);
    this.#lastOpening = done;
    return done;
  }

  async close(): Promise<void> {
    const open = this.#open;
    if (!open) return;
    this.#open = undefined;
    // A backup's connection should not be the last to close, or the log would stay behind.
    await Promise.race([open.stopBackups(), delay(grace)]);
    const closing = open.workspace.close();
    open.release();
    await Promise.race([closing, delay(grace)]);
  }

  async #switchTo(path: string, opening: Opening): Promise<void> {
    const file = await openFile(path, {
      backups: this.backupsOf(path),
      analysisVersion: engineHashIn(import.meta.dirname),
      mayCreate: opening.mayCreate ?? false,
    });
    let workspace: Workspace | undefined;
    try {
      const note = opening.prepare?.(file.catalogue) ?? null;
      if (!(await this.departure.mayLeave())) return;
      workspace = openWorkspace(file.catalogue, this.#window);
      this.#note = note;
    } finally {
      if (!workspace) {
        file.catalogue.close();
        file.release();
      }
    }
    await this.close().catch(console.error);
    this.#show(file, workspace);
  }

  #show(file: OpenFile, workspace: Workspace): void {
    const { catalogue, backups } = file;
    catalogue.health.onDamage = () => {
      backups.isSuspect = true;
      this.#report(catalogue.path, new FileFault('damaged', catalogue.path));
    };
    const stopBackups = keepBackingUp(file, (error) => {
      const detail = `backed up just now. ${messageOf(error).replace(/\.$/, '')}`;
      this.#report(catalogue.path, new FileFault('other', catalogue.path, detail));
    });
    this.#open = { ...file, workspace, stopBackups };
    this.#trouble = undefined;
    this.#settings.noteOpened(catalogue.path);
    const { webContents } = this.#window;
    if (webContents.getURL() === '') return;
    this.#isPageStale = true;
    this.departure.pageGone();
    webContents.reload();
  }

  #report(path: string, { is, message }: FileFault): void {
    const isLost = is === 'damaged' || is === 'missing';
    const backupTime = isLost ? this.backupsOf(path).list().at(0)?.time : undefined;
    const problem = { is, message, backupTime, isOpen: path === this.#open?.catalogue.path };
    this.#trouble = { path, problem };
    this.send('files.problem', problem);
  }
}
