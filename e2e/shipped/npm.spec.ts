import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../../scripts/setup/project.mjs';
import { expect, test } from '../support/launch.ts';
import { plainEnvironment, run } from './run.ts';

/** Each gives what `npm install` is told. */
const routes: Record<string, (folder: string) => string> = {
  'npm pack'(folder) {
    run(root, ['npm', 'pack', '--ignore-scripts', '--pack-destination', folder]);
    return join(
      folder,
      readdirSync(folder).find((name) => name.endsWith('.tgz'))!,
    );
  },
  // The files as they are now, committed or not, and nothing that was built.
  'a git URL'(folder) {
    const repository = join(folder, 'repository');
    const files = run(root, [
      'git',
      'ls-files',
      '-z',
      '--cached',
      '--others',
      '--exclude-standard',
    ]);
    for (const file of files.split('\0').filter((name) => name && existsSync(join(root, name)))) {
      cpSync(join(root, file), join(repository, file));
    }
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org'];
    for (const args of [['init'], ['add', '.'], [...identity, 'commit', '-m', 'Snapshot']]) {
      run(repository, ['git', ...args]);
    }
    return `git+${pathToFileURL(repository).href}`;
  },
};

for (const [route, sourceIn] of Object.entries(routes)) {
  test(`installed from ${route}, the package generates, builds, checks, tests a game and opens`, async ({
    folder,
  }) => {
    const source = sourceIn(folder);
    const home = join(folder, 'home');
    const game = join(home, 'game');
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{ "private": true, "type": "module" }');
    run(home, ['npm', 'install', '--prefer-offline', source, 'vitest@4']);
    const bin = (name: string) => join(home, 'node_modules/.bin', name);

    const levels = ['tents', 'fit', 'stack'].map((kind) =>
      run(home, [bin('levelproof'), 'generate', kind, '--tier', 'easy', '--seed', '1']),
    );
    writeFileSync(join(home, 'levels.jsonl'), levels.join(''));
    run(home, [bin('levelproof'), 'build', 'levels.jsonl', '--out', 'game', '--shell']);
    expect(run(game, [bin('levelproof'), 'check', '.'])).toContain('3 stages');
    expect(run(game, [bin('vitest'), 'run'])).toMatch(/\d+ passed/);

    const stages = join(game, 'public/stages');
    const stage = join(
      stages,
      readdirSync(stages).find((name) => name.startsWith('fit'))!,
    );
    writeFileSync(stage, readFileSync(stage, 'utf8').replace(/"reward": \d+/, '"reward": 999'));
    expect(run(game, [bin('vitest'), 'run'], 1)).toMatch(/reward.*999[^]*export/i);

    await expectToOpen(bin('levelproof'), folder);
  });
}

/** The app is up once it has made the catalogue and started its window's process. */
async function expectToOpen(levelproof: string, folder: string): Promise<void> {
  const catalogue = join(folder, 'opened.levelproof');
  const env = { ...plainEnvironment, XDG_CONFIG_HOME: join(folder, 'profile') };
  const child = spawn(levelproof, ['open', catalogue], { env, detached: true, stdio: 'ignore' });
  const exited = once(child, 'exit');
  try {
    await expect.poll(() => existsSync(catalogue), { timeout: 60_000 }).toBe(true);
    // A renderer keeps the name of the process it was forked from, but only it has this thread.
    const threads = () => run(folder, ['ps', '-T', '-o', 'comm=', '--sid', String(child.pid)]);
    await expect.poll(threads).toMatch(/^Compositor$/m);
  } finally {
    process.kill(-child.pid!, 'SIGKILL');
    await exited;
  }
}
