import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readInputs } from '../read/inputs.ts';
import { ambiguous, scratchFolder, sharedPool, strip } from '../test-support/fixtures.ts';
import { exportFile } from './export-pack.ts';
import { withUnzipped, zipOf } from './pack-zip.ts';

const pool = sharedPool();
const pack = { id: 'p', name: 'P', levels: [strip(2, { id: 'b' }), strip(1, { id: 'a' })] };
const opened = (bytes: Uint8Array) => withUnzipped(bytes, async () => 'opened');

async function zipped(options = {}) {
  const path = join(scratchFolder(), 'p.zip');
  await exportFile(pack, { path, render: zipOf }, pool, options);
  return { path, bytes: readFileSync(path) };
}

function saved(files: Record<string, Uint8Array>) {
  const path = join(scratchFolder(), 'other.zip');
  writeFileSync(path, zipSync(files));
  return path;
}

test('a zip has the same bytes in every time zone', async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  const zips = [];
  for (const zone of ['UTC', 'Pacific/Kiritimati', 'America/St_Johns']) {
    vi.stubEnv('TZ', zone);
    zips.push({ offset: new Date(2020, 0).getTimezoneOffset(), ...(await zipped()) });
  }
  expect(new Set(zips.map(({ offset }) => offset)).size).toBe(3);
  expect(new Set(zips.map(({ bytes }) => bytes.toString('hex'))).size).toBe(1);
});

test('minified files have one line, and read back in order', async () => {
  const { path, bytes } = await zipped({ isMinified: true });
  for (const file of Object.values(unzipSync(bytes)))
    expect(file.indexOf(10)).toBe(file.length - 1);
  expect(await readInputs([path], pool)).toMatchObject([
    { level: pack.levels[0], source: join(path, 'public/stages/b.json') },
    { level: pack.levels[1] },
  ]);
});

test('a pack that was zipped with its folder is found', async () => {
  const files = Object.entries(unzipSync((await zipped()).bytes));
  const wrapped = Object.fromEntries(files.map(([name, bytes]) => [`woods/${name}`, bytes]));
  const path = saved({ ...wrapped, '__MACOSX/woods/._brand.json': strToU8('x') });
  expect(await readInputs([path], pool)).toMatchObject(pack.levels.map((level) => ({ level })));
});

test('a zip of something else is refused alone, and skipped in a folder', async () => {
  const path = saved({ 'art.txt': strToU8('trees') });
  expect(await readInputs([path])).toMatchObject([
    { error: expect.stringContaining('not a pack') },
  ]);
  const onSkipped = vi.fn();
  await readInputs([join(path, '..')], undefined, { onSkipped });
  expect(onSkipped).toHaveBeenCalledWith(path);
});

test.each(['../out.json', '/out.json', 'a/../../out.json', '..\\out.json', 'C:/out.json'])(
  'the entry %s is refused',
  (name) => expect(opened(zipSync({ [name]: strToU8('{}') }))).rejects.toThrow('leaves the pack'),
);

test('a zip that unpacks past the limit is refused, whatever size it declares', async () => {
  const bytes = Buffer.from(zipSync({ 'brand.json': new Uint8Array(65 * 2 ** 20) }, { level: 1 }));
  await expect(opened(bytes)).rejects.toThrow('unpacks past the limit of 64 MB');
  const declaredSizeAt = 22;
  bytes.writeUInt32LE(10, declaredSizeAt);
  await expect(opened(bytes)).rejects.toThrow('unpacks past the limit of 64 MB');
}, 30_000);

test('a zip that is cut short is named as damaged', async () => {
  await expect(opened((await zipped()).bytes.subarray(0, 60))).rejects.toThrow('damaged');
});

test('a blocked or failed export leaves the old file, and names a path it cannot write', async () => {
  const { path, bytes } = await zipped();
  const bad = { ...pack, levels: [ambiguous] };
  expect(await exportFile(bad, { path, render: zipOf }, pool)).toMatchObject({ is: 'blocked' });
  const below = join(path, 'p.zip');
  await expect(exportFile(pack, { path: below, render: zipOf }, pool)).rejects.toThrow(below);
  expect(readFileSync(path)).toEqual(bytes);
  expect(readdirSync(join(path, '..'))).toEqual(['p.zip']);
});
