import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../test-support/levels.ts';
import { builtPageUrl, mayRequest, responseTo } from './page.ts';

test('only files of the built window are served, the page with its nonce', async () => {
  const folder = join(scratchFolder(), 'renderer');
  mkdirSync(folder);
  writeFileSync(join(folder, 'index.html'), '<head></head>');
  writeFileSync(`${folder}-notes.txt`, 'private');

  const page = await responseTo(folder, builtPageUrl);
  const [, nonce] = /nonce="(.+?)"/.exec(await page.text());
  expect(page.headers.get('Content-Security-Policy')).toContain(`'nonce-${nonce}'`);
  expect((await responseTo(folder, 'app://levelproof/..%2Frenderer-notes.txt')).status).toBe(403);
  expect((await responseTo(folder, 'app://levelproof/missing.js')).status).toBe(404);
});

test.each([
  [builtPageUrl, 'app://levelproof/assets/index.js', true],
  [builtPageUrl, 'https://levelproof/', false],
  [builtPageUrl, 'file:///notes.txt', false],
  [builtPageUrl, 'http://localhost:5173/', false],
  ['http://localhost:5173/', 'ws://localhost:5173/?token=1', true],
  ['http://localhost:5173/', 'http://localhost:5174/', false],
])('whether %s may request %s', (pageUrl, url, allowed) => {
  expect(mayRequest(pageUrl, url)).toBe(allowed);
});
