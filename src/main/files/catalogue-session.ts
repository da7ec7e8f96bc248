/** Which catalogue the window shows, and how it comes to show another. */
/// <reference types="electron-vite/node" />
import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { ChangedFile, FileChange, FileProblem, FilesStatus, Note } from '../../ipc/files.ts';
import { messageOf } from '../../kit/errors.ts';
import { engineHashIn } from '../analysis/engine-hash.ts';
import type { CopyDatabase } from '../catalogue/backups-copy.ts';
import createCopier from '../catalogue/backups-worker.ts?nodeWorker';
import { Backups } from '../catalogue/backups.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import { faultOf, FileFault } from '../catalogue/database-faults.ts';
import type { MainCalls } from '../thread/calls.ts';
import { link } from '../thread/link.ts';
import { openWorkspace, type Workspace } from '../thread/workspace.ts';
import { keepBackingUp, type BackupTimer } from './backup-timer.ts';
import { openFile, type OpenFile } from './open-file.ts';
import { nameOf, realPathOf } from './paths.ts';
import { watchFile } from './saved-file.ts';
import type { Settings } from './settings.ts';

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

export const copyOnWorker: CopyDatabase = (source, target) => {
  const worker = createCopier({});
  const { copyDatabase } = link<{ copyDatabase: CopyDatabase }>(worker, {});
  return copyDatabase(source, target).finally(() => void worker.terminate());
};

function changedFile({ catalogue }: OpenFile, is: FileChange | null): ChangedFile | null {
  return is && { is, message: new FileFault(is, catalogue.path).message };
}

export class CatalogueSession {
  readonly #main: MainCalls;
  readonly #settings: Settings;
  readonly #workingFolder: string;
  readonly #backupsFolder: string;
  #open: Open | undefined;
  #trouble: { path: string; problem: FileProblem } | undefined;
  /** The catalogue that the page still shows after its thread has died. */
  stopped: { path: string; fault: FileFault } | undefined;
  #note: Note | null = null;
  /** Until it has reloaded, the page speaks of the catalogue before this one. */
  #isPageStale = false;
  #lastOpening: Promise<unknown> = Promise.resolve();

  constructor(main: MainCalls, settings: Settings, userData: string) {
    this.#main = main;
    this.#settings = settings;
    this.#workingFolder = join(userData, 'Working');
    this.#backupsFolder = join(userData, 'Backups');
    // What a crash left there holds no edit that its catalogue lacks.
    rmSync(this.#workingFolder, { recursive: true, force: true });
  }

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
    return new Backups(this.#backupsFolder, path, copyOnWorker);
  }

  greetPage(): FilesStatus {
    this.#isPageStale = false;
    // A reloaded page numbers its tickets from the start again.
    this.#open?.workspace.cancelWork();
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

  reportStop(path: string, cause: string): void {
    this.stopped = { path, fault: new FileFault('stopped', path, cause.replace(/\.$/, '')) };
    this.#report(path, this.stopped.fault);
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
      if (!(await this.#main.mayLeave())) return;
      workspace = openWorkspace(
        file.catalogue,
        this.#main,
        this.#settings.sourceLinksOf(file.catalogue.path),
      );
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
      this.#main.send('files.changed', changedFile(file, change));
      if (change) void backupTimer.keepOwnVersion();
    });
    this.#open = { ...file, workspace, backupTimer, stopWatching };
    this.#trouble = this.stopped = undefined;
    this.#settings.noteOpened(catalogue.path);
    this.#isPageStale = true;
    void this.#main.show(catalogue.path);
  }

  #report(path: string, { is, message }: FileFault, isOpen = true): void {
    const isLost = is === 'damaged' || is === 'missing';
    const backupTime = isLost ? this.backupsOf(path).list().at(0)?.time : undefined;
    const problem = { is, message, backupTime, isOpen };
    this.#trouble = { path, problem };
    this.#main.send('files.problem', problem);
  }
}
