/** Which catalogue the window shows, and how it comes to show another. */
import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { app, type BrowserWindow } from 'electron';
import type { ChangedFile, FileChange, FileProblem, FilesStatus, Note } from '../../ipc/files.ts';
import { messageOf } from '../../kit/errors.ts';
import { engineHashIn } from '../analysis/engine-hash.ts';
import { Backups } from '../catalogue/backups.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import { faultOf, FileFault } from '../catalogue/database-faults.ts';
import type { Send } from '../window/gate.ts';
import { openWorkspace, type Workspace } from '../workspace.ts';
import { keepBackingUp, type BackupTimer } from './backup-timer.ts';
import { CloseGuard } from './close-guard.ts';
import { copyOnWorker } from './copy-on-worker.ts';
import { openFile, type OpenFile } from './open-file.ts';
import { nameOf, realPathOf } from './rescue.ts';
import type { Settings } from './settings.ts';
import { watchFile } from './watch-file.ts';

export interface Opening {
  mayCreate?: boolean;
  /** Runs before the window sees the catalogue, and may give a note to show there. */
  prepare?(catalogue: Catalogue): Note | void;
}

interface Open extends OpenFile {
  workspace: Workspace;
  backupTimer: BackupTimer;
  stopWatching(): void;
}

/** How long closing waits for a backup, or for a worker that is slow to stop. */
const grace = 900;

function changedFile({ catalogue }: OpenFile, is: FileChange | null): ChangedFile | null {
  return is && { is, message: new FileFault(is, catalogue.path).message };
}

export class CatalogueSession {
  readonly closeGuard = new CloseGuard((isClosing) => this.send('files.leaving', { isClosing }));
  readonly #window: BrowserWindow;
  readonly #settings: Settings;
  readonly #workingFolder = join(app.getPath('userData'), 'Working');
  #open: Open | undefined;
  #trouble: { path: string; problem: FileProblem } | undefined;
  #note: Note | null = null;
  /** Until it has reloaded, the page speaks of the catalogue before this one. */
  #isPageStale = false;
  #lastOpening: Promise<unknown> = Promise.resolve();

  constructor(window: BrowserWindow, settings: Settings) {
    this.#window = window;
    this.#settings = settings;
    // What a crash left there holds no edit that its catalogue lacks.
    rmSync(this.#workingFolder, { recursive: true, force: true });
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
    this.closeGuard.pageStarted();
    const note = this.#note;
    this.#note = null;
    return {
      name: this.#open ? nameOf(this.#open.catalogue.path) : null,
      recent: this.recent.map((path) => ({ name: nameOf(path), folder: dirname(path) })),
      problem: this.#trouble?.problem ?? null,
      change: this.#open ? changedFile(this.#open, this.#open.file.change()) : null,
      note,
    };
  }

  /** Never rejects. If the file cannot be opened the window is told, and keeps what it has. */
  open(given: string, opening: Opening = {}): Promise<void> {
    const attempt = async (): Promise<void> => {
      let path = given;
      try {
        path = realPathOf(given);
        const isShown = path === this.#open?.catalogue.path && !this.#open.file.change();
        if (!isShown) await this.#switchTo(path, opening);
      } catch (error) {
        this.#report(path, faultOf(error, path, 'opened'), false);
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
    open.stopWatching();
    // This may be the only version of the edits, so its backup is given all the time that it needs.
    if (open.file.change()) await open.backupTimer.keepOwnVersion();
    await Promise.race([open.backupTimer.stop(), delay(grace)]);
    const closing = open.workspace.close();
    open.release();
    await Promise.race([closing, delay(grace)]);
  }

  async #switchTo(path: string, opening: Opening): Promise<void> {
    const file = await openFile(path, {
      backups: this.backupsOf(path),
      workingFolder: this.#workingFolder,
      claim: path === this.#open?.catalogue.path ? this.#open.claim : undefined,
      analysisVersion: engineHashIn(import.meta.dirname),
      mayCreate: opening.mayCreate ?? false,
    });
    let workspace: Workspace | undefined;
    try {
      const setAside = file.setAside && { title: 'Edits were set aside', detail: file.setAside };
      const note = opening.prepare?.(file.catalogue) || setAside || null;
      if (!(await this.closeGuard.mayLeave())) return;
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
    const backupTimer = keepBackingUp(file, (error) => {
      const detail = `backed up just now. ${messageOf(error).replace(/\.$/, '')}`;
      this.#report(catalogue.path, new FileFault('other', catalogue.path, detail));
    });
    const stopWatching = watchFile(file.file, (change) => {
      this.send('files.changed', changedFile(file, change));
      if (change) void backupTimer.keepOwnVersion();
    });
    this.#open = { ...file, workspace, backupTimer, stopWatching };
    this.#trouble = undefined;
    this.#settings.noteOpened(catalogue.path);
    const { webContents } = this.#window;
    if (webContents.getURL() === '') return;
    this.#isPageStale = true;
    this.closeGuard.pageGone();
    webContents.reload();
  }

  #report(path: string, { is, message }: FileFault, isOpen = true): void {
    const isLost = is === 'damaged' || is === 'missing';
    const backupTime = isLost ? this.backupsOf(path).list().at(0)?.time : undefined;
    const problem = { is, message, backupTime, isOpen };
    this.#trouble = { path, problem };
    this.send('files.problem', problem);
  }
}
