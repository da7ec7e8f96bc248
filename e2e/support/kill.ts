import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, type ElectronApplication } from '@playwright/test';
import { root } from '../../scripts/setup/project.mjs';

const manifest = join(root, 'package.json');

/** Ends an app that the test started, with its children, and gives it no chance to tidy up. */
export async function kill(app: ElectronApplication): Promise<void> {
  const child = app.process();
  const ended = once(child, 'exit');
  if (process.platform === 'win32') execFileSync('taskkill', ['/pid', `${child.pid}`, '/T', '/F']);
  // Playwright starts it as the leader of a process group of its own.
  else process.kill(-child.pid!, 'SIGKILL');
  await ended;
}

/** Runs a function on the catalogue's thread, through Node's inspector. It may end that thread. */
export function inCatalogueThread(
  app: ElectronApplication,
  act: (values: string[]) => void,
  values: string[] = [],
): Promise<void> {
  return app.evaluate(
    (_electron, expression) =>
      new Promise<void>((resolve) => {
        const session = new (process.getBuiltinModule('node:inspector').Session)();
        session.connect();
        session.on('NodeWorker.attachedToWorker', ({ params: { sessionId, workerInfo } }) => {
          if (!workerInfo.url.includes('catalogue-thread')) return;
          const call = { id: 1, method: 'Runtime.evaluate', params: { expression } };
          session.post('NodeWorker.sendMessageToWorker', {
            sessionId,
            message: JSON.stringify(call),
          });
        });
        session.once('NodeWorker.receivedMessageFromWorker', () =>
          setImmediate(() => resolve(session.disconnect())),
        );
        session.post('NodeWorker.enable', { waitForDebuggerOnStart: false });
      }),
    `(${act.toString()})(${JSON.stringify(values)})`,
  );
}

/**
 * Kills the app in the commit that `edit` leads to, at the worst moment: the file is written, and its
 * journal not yet deleted. A second name keeps the journal, and the thread stops before it can answer.
 */
export async function killInCommit(
  app: ElectronApplication,
  path: string,
  edit: () => Promise<void>,
): Promise<void> {
  await inCatalogueThread(
    app,
    ([project, file]) => {
      const { linkSync, renameSync, writeFileSync } = process.getBuiltinModule('node:fs');
      const { prototype } = process.getBuiltinModule('node:module').createRequire(project)(
        'better-sqlite3',
      );
      const { exec } = prototype;
      prototype.exec = function (text: string) {
        if (text !== 'COMMIT' || !this.name.endsWith(file)) return exec.call(this, text);
        linkSync(`${this.name}-journal`, `${this.name}-kept`);
        exec.call(this, text);
        renameSync(`${this.name}-kept`, `${this.name}-journal`);
        writeFileSync(`${this.name}-stopped`, '');
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
      };
    },
    [manifest, basename(path)],
  );
  const editing = edit().catch(() => {});
  try {
    await expect.poll(() => existsSync(`${path}-stopped`), { timeout: 60_000 }).toBe(true);
  } finally {
    await kill(app);
  }
  await editing;
  rmSync(`${path}-stopped`);
}

/** The rows of some queries on a catalogue's file. It is read by the app's Node, which can load SQLite. */
export function rowsIn(
  app: ElectronApplication,
  path: string,
  queries: string[],
): Promise<unknown[]> {
  const read = (_electron: unknown, [project, file, ...texts]: string[]): unknown[] => {
    const Sqlite = process.getBuiltinModule('node:module').createRequire(project)('better-sqlite3');
    const database = new Sqlite(file, { fileMustExist: true });
    try {
      return texts.flatMap((text) => database.prepare(text).all());
    } finally {
      database.close();
    }
  };
  return app.evaluate(read, [manifest, path, ...queries]);
}

/** What is wrong with a catalogue's file. */
export function damageIn(app: ElectronApplication, path: string): Promise<unknown[]> {
  return rowsIn(app, path, [
    // This also checks the structure of the full-text index.
    `SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok'`,
    'SELECT * FROM pragma_foreign_key_check',
    'SELECT id AS bodiless FROM levels WHERE number NOT IN (SELECT level FROM level_bodies)',
    `SELECT id AS unsearchable FROM levels
       WHERE deleted_at IS NULL AND number NOT IN (SELECT rowid FROM level_terms)`,
    `SELECT rowid AS stray FROM level_terms
       WHERE rowid NOT IN (SELECT number FROM levels WHERE deleted_at IS NULL)`,
    `SELECT levels AS miscounted FROM totals
       WHERE levels != (SELECT count(*) FROM levels WHERE deleted_at IS NULL)`,
  ]);
}

/** Up to 4,095 different Tents levels: each bit of a level's number plants one tree. */
export function numberedLevels(count: number): object[] {
  return Array.from({ length: count }, (_, index) => {
    const grid = Array.from({ length: 11 }, () => [...'XXXXX']);
    const rowClues = Array<number>(11).fill(0);
    const colClues = Array<number>(5).fill(0);
    for (let bit = 0; bit < 12; bit++) {
      if ((((index + 1) >> bit) & 1) === 0) continue;
      const [row, column] = [bit - (bit % 2), (bit % 2) * 3];
      grid[row][column] = 'R';
      rowClues[row]++;
      colClues[column + 1]++;
    }
    const rows = grid.map((cells) => cells.join(''));
    return { kind: 'tents', title: `Imported ${index}`, grid: rows, rowClues, colClues };
  });
}
