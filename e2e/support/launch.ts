import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, test as base, type ElectronApplication, type Page } from '@playwright/test';
import { installedElectron } from '../../scripts/setup/electron-sources.mjs';
import { electronSwitches } from '../../scripts/setup/electron.mjs';
import { machine } from '../../scripts/setup/machine.mjs';
import { appPackage, folders, root } from '../../scripts/setup/project.mjs';

export { expect } from '@playwright/test';

export interface Size {
  width: number;
  height: number;
}

export interface LaunchOptions {
  /** The profile of an earlier launch, to restart the app. A new one by default. */
  userDataDir?: string;
  /** A catalogue's path, passed as the app's argument. */
  catalogue?: string;
  /** A packaged app to start instead of the one that was built. */
  executablePath?: string;
  /** The size of the window's content; `null` leaves it as the app opens it. */
  size?: Size | null;
  /** Otherwise a new profile is one that has had the tour. */
  withTour?: boolean;
  /** Otherwise a new profile has the starter pack rated already, which saves seconds. */
  isFirstStart?: boolean;
}

export interface RunningApp {
  app: ElectronApplication;
  page: Page;
  userDataDir: string;
  resize(size: Size): Promise<void>;
  /** Makes the native open dialog choose these paths from now on. With none, it is cancelled. */
  answerOpenDialog(...paths: string[]): Promise<void>;
  /** Makes the native save dialog choose this path from now on. With none, it is cancelled. */
  answerSaveDialog(path?: string): Promise<void>;
  close(): Promise<void>;
}

interface Fixtures {
  /** An empty folder, removed after the test. */
  folder: string;
  /** Starts the built app. Whatever is still open after the test is closed. */
  launch(options?: LaunchOptions): Promise<RunningApp>;
  /** The one app of this spec file, on a fresh copy of the starter catalogue. Never close it. */
  shared: RunningApp;
}

interface WorkerFixtures {
  starterCatalogue(): Promise<string>;
  sharedAppOf(specFile: string): Promise<RunningApp>;
}

/** Without a GPU, every pixel of every frame costs time. */
const testSize = { width: 1280, height: 720 };
const ownCatalogue = 'catalogue.levelproof';

/** Two windows on one display would take the focus from each other. */
let closeShared = async (): Promise<void> => undefined;

export const test = base.extend<Fixtures, WorkerFixtures>({
  starterCatalogue: [
    async ({}, use) => {
      await withTemporaryFolder((profile) => {
        let made: Promise<string> | undefined;
        return use(() => (made ??= catalogueAfterFirstStart(profile)));
      });
    },
    { scope: 'worker' },
  ],
  sharedAppOf: [
    async ({ starterCatalogue }, use) => {
      await withTemporaryFolder(async (profiles) => {
        let last: { specFile: string; running: RunningApp } | undefined;
        await use(async (specFile) => {
          const userDataDir = mkdtempSync(join(profiles, 'profile-'));
          const catalogue = join(userDataDir, ownCatalogue);
          copyFileSync(await starterCatalogue(), catalogue);
          if (last?.specFile === specFile) return startAfresh(last.running, catalogue);
          await closeShared();
          last = { specFile, running: await launchApp({ userDataDir, size: testSize }) };
          closeShared = async () => {
            await last?.running.close();
            last = undefined;
          };
          return last.running;
        });
        await closeShared();
      });
    },
    { scope: 'worker' },
  ],
  shared: async ({ sharedAppOf }, use, { file }) => {
    await use(await sharedAppOf(file));
  },
  folder: async ({}, use) => {
    await withTemporaryFolder(use);
  },
  launch: async ({ starterCatalogue }, use) => {
    await withTemporaryFolder(async (profiles) => {
      const started: RunningApp[] = [];
      await use(async (options = {}) => {
        const userDataDir = options.userDataDir ?? mkdtempSync(join(profiles, 'profile-'));
        if (!options.userDataDir && !options.catalogue && !options.isFirstStart) {
          copyFileSync(await starterCatalogue(), join(userDataDir, ownCatalogue));
        }
        await closeShared();
        const running = await launchApp({ size: testSize, ...options, userDataDir });
        started.push(running);
        return running;
      });
      for (const running of started) await running.close();
    });
  },
});

/** Starts the built app in real Electron. Only the native file dialogs can be replaced. */
export async function launchApp({
  userDataDir,
  catalogue,
  executablePath,
  withTour = false,
  size = { width: 1440, height: 900 },
}: LaunchOptions & { userDataDir: string }): Promise<RunningApp> {
  const runtime = installedElectron();
  if (!runtime) throw new Error('Electron is not installed. Run the tests by `npm run test:e2e`.');
  const settings = join(userDataDir, 'settings.json');
  if (!withTour && !existsSync(settings)) {
    mkdirSync(userDataDir, { recursive: true });
    writeFileSync(settings, JSON.stringify({ preferences: { hasToured: true } }));
  }
  const app = await _electron.launch({
    executablePath,
    args: [
      ...(executablePath ? [] : [appPackage]),
      `--user-data-dir=${userDataDir}`,
      ...electronSwitches(runtime, machine),
      ...(catalogue ? [catalogue] : []),
    ],
    // Playwright would otherwise force the light theme over the app's own choice.
    colorScheme: null,
  });
  try {
    const page = await app.firstWindow();
    await page.waitForLoadState('domcontentloaded');
    if (size) await resize(app, page, size);
    return {
      app,
      page,
      userDataDir,
      resize: (next) => resize(app, page, next),
      answerOpenDialog: (...paths) =>
        app.evaluate(({ dialog }, filePaths) => {
          dialog.showOpenDialog = async () => ({ canceled: filePaths.length === 0, filePaths });
        }, paths),
      answerSaveDialog: (path = '') =>
        app.evaluate(({ dialog }, filePath) => {
          dialog.showSaveDialog = async () => ({ canceled: filePath === '', filePath });
        }, path),
      close: () => app.close(),
    };
  } catch (error) {
    await app.close();
    throw error;
  }
}

/** Runs the built `levelproof` command on plain Node. */
export function levelproof(...args: string[]): {
  status: number | null;
  stdout: string;
  stderr: string;
} {
  const command = join(root, folders.library, 'cli/main.js');
  return spawnSync(process.execPath, [command, ...args], { encoding: 'utf8' });
}

/** Opens another catalogue as the system would ask it to, with a new user's preferences. */
async function startAfresh(running: RunningApp, catalogue: string): Promise<RunningApp> {
  const { app, page } = running;
  await page.emulateMedia({ reducedMotion: null });
  await page.evaluate(() => window.levelproof.call('preferences.set', { hasToured: true }));
  const reloaded = page.waitForEvent('domcontentloaded');
  // Later, as the inspector loses an answer if garbage is collected before it is given.
  await app.evaluate(
    ({ app }, path) => void setTimeout(() => app.emit('open-file', { preventDefault() {} }, path)),
    catalogue,
  );
  await reloaded;
  await running.resize(testSize);
  return running;
}

async function catalogueAfterFirstStart(userDataDir: string): Promise<string> {
  const { page, close } = await launchApp({ userDataDir });
  try {
    await base.expect(page.getByText(/^([1-9]\d*) of \1 ready to ship$/)).toBeVisible();
  } finally {
    await close();
  }
  return join(userDataDir, ownCatalogue);
}

async function resize(app: ElectronApplication, page: Page, size: Size): Promise<void> {
  const window = await app.browserWindow(page);
  // The menu bar takes its share of the height only once the window shows, so this may repeat.
  await base
    .expect(async () => {
      await window.evaluate((it, { width, height }) => it.setContentSize(width, height), size);
      base.expect(await window.evaluate((it) => it.isVisible())).toBe(true);
      const actual = await page.evaluate(() => ({ width: innerWidth, height: innerHeight }));
      base.expect(actual, 'the size of the window').toEqual(size);
    })
    .toPass({ timeout: 15_000, intervals: [50, 100, 250] });
}

async function withTemporaryFolder(use: (folder: string) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'levelproof-'));
  try {
    await use(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
