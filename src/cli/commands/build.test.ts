import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { jsonLines, scratchFolder, snapshot, strip } from '../../host/test-support/fixtures.ts';
import { levelproof, startLevelproof } from '../test-support/levelproof.ts';

vi.setConfig({ testTimeout: 60_000 });

const strips = (count: number, prefix: string) =>
  jsonLines(...Array.from({ length: count }, (_, index) => strip(1, { id: `${prefix}${index}` })));
const build = (out: string, levels: string, ...flags: string[]) =>
  levelproof(['build', '-', '--out', out, ...flags], levels);

test('a zip is built, replaced, checked and read from standard input', async () => {
  const folder = scratchFolder();
  const zip = join(folder, 'untitled-pack.zip');
  expect((await build(folder, strips(1, 'old'), '--zip')).status).toBe(0);
  expect((await build(zip, strips(2, 'new'), '--zip', '--minify')).status).toBe(0);
  const { stdout } = await levelproof(['check', zip, '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ ok: true, stageCount: 2 });
  expect((await levelproof(['convert', '-'], readFileSync(zip))).stdout).toMatch(/new0.*\n.*new1/);
});

test('a file that no export wrote is not replaced', async () => {
  const path = join(scratchFolder(), 'notes.zip');
  writeFileSync(path, 'mine');
  const { status, stderr } = await build(path, strips(1, 'a'), '--zip');
  expect([status, readFileSync(path, 'utf8')]).toEqual([2, 'mine']);
  expect(stderr).toContain(`${path} is in the way`);
});

test('a pack keeps its id, name and fields, and nothing else is overwritten unasked', async () => {
  const out = scratchFolder();
  const glade = strip(1, { id: 'glade', theme: 'sand', internalNote: 'x' });
  const file = (path: string) => JSON.parse(snapshot(out)[path]);
  const first = await build(out, jsonLines(glade), '--name', 'Forest', '--ship', 'theme,colour');
  expect(first.stderr).toMatch(/Left out internalNote\.[^]*No level has colour/);
  const forest = snapshot(out);
  expect(file('public/stages/glade.json').theme).toBe('sand');

  const desert = jsonLines(strip(2));
  expect(await build(out, desert, '--name', 'Desert')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/"Forest", with 1 stage[^]*--replace/),
  });
  expect((await levelproof(['build', out, '--out', out])).status).toBe(0);
  expect(snapshot(out)).toEqual(forest);
  await build(out, jsonLines(glade), '--name', 'Woods');
  expect(file('brand.json')).toMatchObject({ id: 'forest', name: 'Woods' });
  expect(file('public/stages/glade.json').theme).toBe('sand');

  const stage = join(out, 'public/stages/glade.json');
  writeFileSync(stage, readFileSync(stage, 'utf8').replace('sand', 'snow'));
  expect((await build(out, jsonLines(glade))).status).toBe(2);
  await build(out, jsonLines(glade), '--replace', '--id', 'woods-2', '--ship', '');
  expect(file('brand.json')).toMatchObject({ id: 'woods-2', name: 'Woods' });
  expect(file('public/stages/glade.json')).not.toHaveProperty('theme');
});

test('a pack with no name, or with a few puzzles in common, is another pack', async () => {
  const out = scratchFolder();
  await build(out, jsonLines(strip(1), strip(2), strip(3)));
  const before = snapshot(out);
  expect((await build(out, jsonLines(strip(4)))).status).toBe(2);
  expect((await build(out, jsonLines(strip(1), strip(4)), '--name', 'Demo')).status).toBe(2);
  expect(snapshot(out)).toEqual(before);
  expect((await build(out, jsonLines(strip(1), strip(2)))).stderr).toMatch(/Removed tents-\w+,/);
});

test('two builds at once leave one whole pack', async () => {
  const out = scratchFolder();
  const builds = [build(out, strips(20, 'a')), build(out, strips(21, 'b'))];
  expect(await Promise.all(builds)).toMatchObject([{ status: 0 }, { status: 0 }]);
  const { stdout } = await levelproof(['check', out, '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ ok: true });
});

test('a build that is killed half-way leaves the old pack, and the next clears up', async () => {
  const out = scratchFolder();
  await build(out, strips(2, 'old'));
  const before = snapshot(out);
  const child = startLevelproof(['build', '-', '--out', out]);
  const ended = once(child, 'exit');
  child.stdin.end(strips(5000, 'new'));
  await vi.waitFor(() => expect(Object.keys(snapshot(out)).join()).toContain('new0.json'), 40_000);
  child.kill('SIGKILL');
  await ended;
  expect(snapshot(out)).toMatchObject(before);
  expect(readdirSync(join(out, 'public', 'stages'))).toHaveLength(3);
  await build(out, strips(2, 'old'));
  expect(snapshot(out)).toEqual(before);
  expect(readdirSync(out)).toEqual(['brand.json', 'public']);
});

test('a pack keeps its walks until it is told to drop them', async () => {
  const out = scratchFolder();
  async function shipsWalk(...flags: string[]) {
    expect((await build(out, strips(1, 'a'), ...flags)).status).toBe(0);
    return 'walk' in JSON.parse(readFileSync(join(out, 'public/stages/a0.json'), 'utf8'));
  }
  expect(await shipsWalk('--with-walk')).toBe(true);
  expect(await shipsWalk()).toBe(true);
  expect(await shipsWalk('--without-walk')).toBe(false);
  expect(await shipsWalk()).toBe(false);
});

test('no folder becomes both an export and a source', async () => {
  const [pack, source] = [scratchFolder(), scratchFolder()];
  const write = (out: string) => levelproof(['source', '-', '--out', out], strips(1, 'a'));
  await Promise.all([build(pack, strips(1, 'a')), write(source)]);
  const before = [pack, source].map(snapshot);
  const refusal = (cause: string) => ({ status: 2, stderr: expect.stringContaining(cause) });
  expect(await write(pack)).toMatchObject(refusal('has an export'));
  expect(await build(source, strips(1, 'a'))).toMatchObject(refusal('is a source folder'));
  expect(await levelproof(['check', source])).toMatchObject(refusal('levelproof build'));
  expect([pack, source].map(snapshot)).toEqual(before);
});
