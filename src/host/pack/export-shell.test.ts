import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder, sharedPool, snapshot, strip } from '../test-support/fixtures.ts';
import { checkPack } from './check-pack.ts';
import { exportPack } from './export-pack.ts';

// Permissions do not bind an administrator, so the refusal is played by the file system's stand-in.
const locked = vi.hoisted(() => new Set<string>());
vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>();
  const renameSync = (from: string, to: string) => {
    if (!locked.has(from)) return real.renameSync(from, to);
    throw Object.assign(new Error('EACCES'), { code: 'EACCES', syscall: 'rename', path: from });
  };
  return { ...real, renameSync };
});

const pool = sharedPool();
const exportTo = (folder: string, name: string, withShell = true, options = {}) =>
  exportPack({ id: 'p', name, levels: [strip(name.length)] }, folder, pool, {
    withShell,
    shellPackage: () => ({ 'player.js': name }),
    ...options,
  });

async function game() {
  const folder = scratchFolder();
  await exportTo(folder, 'Old');
  return folder;
}

test.each([true, false])(
  'an export keeps what the studio edited (shell: %s)',
  async (withShell) => {
    const folder = await game();
    fs.writeFileSync(join(folder, 'package.json'), '{"mine":true}');
    const formatted = `export const brand = { id: 'p', name: 'Old', content: { stagesDir: '/stages', stageCount: 1, }, }\n`;
    fs.writeFileSync(join(folder, 'src/brand.js'), formatted);
    for (const name of ['Newer', 'Newest']) {
      await exportTo(folder, name, withShell);
      const files = snapshot(folder);
      expect(files['package.json']).toBe('{"mine":true}');
      expect(files['index.html']).toContain(`<title>${name}</title>`);
      expect(files['src/brand.js']).toContain(name);
      expect(files['vendor/levelproof/player.js']).toBe(name);
    }
    expect(await checkPack(folder, pool)).toMatchObject({ ok: true, suites: { shell: 'passed' } });
  },
);

test('a comment in src/brand.js stays, or is lost only when told', async () => {
  const folder = await game();
  fs.appendFileSync(join(folder, 'src/brand.js'), '// mine\n');
  await exportTo(folder, 'Old');
  expect(await exportTo(folder, 'New')).toMatchObject({
    undone: [expect.stringContaining('brand.js')],
  });
  expect(snapshot(folder)['src/brand.js']).toContain('mine');
  await exportTo(folder, 'New', true, { mayUndo: () => true });
  expect(await checkPack(folder, pool)).toMatchObject({ ok: true });
});

test.each([
  ['^0.1.0', 'file:vendor/levelproof'],
  ['file:../levelproof-0.1.0.tgz', 'file:../levelproof-0.1.0.tgz'],
])("a studio's package.json that asks for %s then asks for %s", async (before, after) => {
  const folder = await game();
  const manifestOf = (levelproof: string) =>
    JSON.stringify({ mine: 1, dependencies: { levelproof } });
  fs.writeFileSync(join(folder, 'package.json'), manifestOf(before));
  await exportTo(folder, 'New');
  expect(snapshot(folder)['package.json']).toBe(manifestOf(after));
});

test('two exports at once leave one whole game', async () => {
  const folder = scratchFolder();
  await Promise.all([exportTo(folder, 'One'), exportTo(folder, 'Other')]);
  expect(await checkPack(folder, pool)).toMatchObject({ ok: true, suites: { shell: 'passed' } });
});

test("another project's file stops a first shell", async () => {
  const folder = scratchFolder();
  fs.writeFileSync(join(folder, 'index.html'), 'mine');
  await expect(exportTo(folder, 'New')).rejects.toThrow(
    `${join(folder, 'index.html')} is in the way`,
  );
  expect(snapshot(folder)).toEqual({ 'index.html': 'mine' });
});

test.each(['public/stages', 'index.html', 'src/brand.js'])(
  'when %s cannot be replaced, it is named and the old game stays whole',
  async (file) => {
    const folder = await game();
    const before = snapshot(folder);
    locked.add(join(folder, file));
    await expect(exportTo(folder, 'Newer')).rejects.toThrow(
      `${join(folder, file)}). Permission is denied.`,
    );
    expect(snapshot(folder)).toEqual(before);
  },
);
