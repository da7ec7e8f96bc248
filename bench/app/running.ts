/** Builds the app and starts it in real Electron, on a virtual display if there is no other. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import type { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchApp, type RunningApp } from '../../e2e/support/launch.ts';
import { buildApp } from '../../scripts/setup/builds.mjs';
import { hasDisplay } from '../../scripts/setup/display.mjs';
import { VIRTUAL_DISPLAY } from '../../scripts/setup/libraries.mjs';
import { machine } from '../../scripts/setup/machine.mjs';
import { prepare } from '../../scripts/setup/prepare.mjs';

let isBuilt = process.argv.includes('--no-build');

/** Works on a copy of the catalogue. `startUp` runs from the launch to the first verdict. */
export async function withApp<Result>(
  writeCatalogue: string | ((path: string) => void),
  use: (running: RunningApp, startUp: number) => Promise<Result>,
): Promise<Result> {
  if (!isBuilt) buildApp();
  isBuilt = true;
  if (!hasDisplay({ ...machine, env: process.env })) await startVirtualDisplay();
  const userDataDir = mkdtempSync(join(tmpdir(), 'levelproof-bench-'));
  const catalogue = join(userDataDir, 'bench.levelproof');
  const { ELECTRON_RUN_AS_NODE } = process.env;
  let running: RunningApp | undefined;
  try {
    if (typeof writeCatalogue === 'string') copyFileSync(writeCatalogue, catalogue);
    else writeCatalogue(catalogue);
    delete process.env.ELECTRON_RUN_AS_NODE;
    const started = performance.now();
    running = await launchApp({ userDataDir, catalogue });
    await running.page.waitForFunction(() => document.querySelector('[data-judged]') !== null);
    return await use(running, performance.now() - started);
  } finally {
    if (ELECTRON_RUN_AS_NODE) process.env.ELECTRON_RUN_AS_NODE = ELECTRON_RUN_AS_NODE;
    await running?.close();
    rmSync(userDataDir, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function startVirtualDisplay(): Promise<void> {
  prepare(VIRTUAL_DISPLAY);
  const server = spawn('Xvfb', ['-displayfd', '1', '-noreset', '-screen', '0', '1600x1000x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  process.once('exit', () => server.kill());
  const [number] = (await once(server.stdout, 'data')) as [Buffer];
  process.env.DISPLAY = `:${number.toString().trim()}`;
  (server.stdout as Socket).unref();
  server.unref();
}
