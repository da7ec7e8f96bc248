import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import * as designer from './support/designer.ts';
import { expect, test as base } from './support/launch.ts';

/** A loopback server of the test's own, which counts the connections that reach it. */
const test = base.extend<{ server: { url: string; connections(): number } }>({
  server: async ({}, use) => {
    let connections = 0;
    const server = createServer((_request, response) => response.end('reached'));
    server.on('connection', () => connections++);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = server.address() as AddressInfo;
    await use({ url: `http://127.0.0.1:${port}/`, connections: () => connections });
    server.closeAllConnections();
    server.close();
  },
});

test('the page has no Node, and its bridge refuses bad calls with a message', async ({
  shared,
}) => {
  const { page } = shared;
  const globals = await page.evaluate(() =>
    ['require', 'process', 'Buffer', 'module', 'levelproof'].filter((name) => name in window),
  );
  expect(globals).toEqual(['levelproof']);

  const call = (channel, input) =>
    page.evaluate((args) => window.levelproof.call(...args), [channel, input]);
  const refusal = (cause) => ({ ok: false, message: expect.stringContaining(cause) });
  const level = { kind: 'tents', id: 'bad', grid: ['R?'], rowClues: [1], colClues: [0, 1] };
  expect(await call('levels.get', { ids: 7 })).toMatchObject(refusal('"ids"'));
  expect(await call('import.dropped', { ticket: 1, paths: ['/'] })).toMatchObject(
    refusal('no channel'),
  );
  await expect(call('files.unlisted', null)).rejects.toThrow('No handler');
  expect(await call('unlisted', null)).toMatchObject(refusal('no channel'));
  expect(await call('catalogue.apply', { changes: [{ type: 'putLevel', level }] })).toMatchObject(
    refusal('a cell must be'),
  );
  expect(await call('levels.get', { ids: ['bad'] })).toEqual({ ok: true, value: [] });
});

test('the content security policy stops inline script, inline style and eval', async ({
  shared,
}) => {
  const { page } = shared;
  await page.evaluate(() => {
    window.stopped = [];
    document.addEventListener('securitypolicyviolation', (event) =>
      window.stopped.push(`${event.effectiveDirective} ${event.blockedURI}`),
    );
    const add = (tag, textContent) =>
      document.head.append(Object.assign(document.createElement(tag), { textContent }));
    add('script', 'window.ran = true');
    add('style', 'body { display: none }');
    setTimeout('window.ran = true');
  });
  await expect
    .poll(() => page.evaluate(() => window.stopped.toSorted()))
    .toEqual(['script-src eval', 'script-src-elem inline', 'style-src-elem inline']);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test('no request, new window or navigation reaches a server', async ({ launch, server }) => {
  const { app, page } = await launch();
  const pageUrl = page.url();

  await expect(page.evaluate((url) => fetch(url), server.url)).rejects.toThrow('Failed to fetch');
  // The page's policy does not bind this one, so it shows that the session blocks requests too.
  await expect(app.evaluate(({ net }, url) => net.fetch(url), server.url)).rejects.toThrow(
    'ERR_BLOCKED_BY_CLIENT',
  );
  expect(await page.evaluate((url) => window.open(url), server.url)).toBeNull();

  const prevented = await app.evaluateHandle(({ BrowserWindow }) => {
    const outcomes: boolean[] = [];
    const [{ webContents }] = BrowserWindow.getAllWindows();
    webContents.on('will-frame-navigate', (event) => outcomes.push(event.defaultPrevented));
    return outcomes;
  });
  await page.evaluate((url) => location.assign(url), server.url);
  await expect.poll(() => prevented.jsonValue()).toEqual([true]);
  expect(await page.evaluate(() => location.href)).toBe(pageUrl);
  expect(app.windows()).toHaveLength(1);

  expect(server.connections()).toBe(0);
  await fetch(server.url);
  expect(server.connections()).toBe(1);
});

test('the window is isolated, gets no permission, and can name no path', async ({
  shared,
  folder,
}) => {
  const { app, page } = shared;
  const preferences = await app.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    webSecurity: true,
    nodeIntegration: false,
    nodeIntegrationInSubFrames: false,
    allowRunningInsecureContent: false,
    experimentalFeatures: false,
    webviewTag: false,
  });
  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');

  const path = join(folder, 'private.json');
  const level = { kind: 'tents', grid: ['RX'], rowClues: [1], colClues: [0, 1] };
  writeFileSync(path, JSON.stringify(level));
  const replies = await page.evaluate(async (path) => {
    const { call, importDropped } = window.levelproof;
    return [
      await call('import.dropped', { ticket: 901, paths: [path] }),
      await call('import.text', { ticket: 902, text: path }),
      await importDropped(903, [new File([], path)]),
    ];
  }, path);
  expect(replies).toMatchObject([
    { is: 'refused' },
    { value: { forward: [], looseIds: [] } },
    { value: { forward: [], looseIds: [] } },
  ]);
});

test('a program gets arguments only once the user has confirmed them', async ({
  shared,
  folder,
}) => {
  const { app, page, answerOpenDialog } = shared;
  const [program, plan, mark] = ['game.cjs', 'plan.org', 'mark'].map((name) => join(folder, name));
  writeFileSync(program, "require('node:fs').writeFileSync(process.argv[2], '')");
  writeFileSync(plan, '#+name: quit\n#+begin_src\n> q\n= Quits\n#+end_src\n');
  const call = (...args) => page.evaluate((args) => window.levelproof.call(...args), args);
  await answerOpenDialog(program);
  await call('protocol.chooseProgram', { own: false });
  await answerOpenDialog(plan);
  await call('protocol.choosePlan', { own: false });
  const asked = await app.evaluateHandle(({ dialog }) => {
    const details: string[] = [];
    // Cancel the first time, then Run.
    dialog.showMessageBox = async (...args) => ({
      response: Math.min(1, details.push(args.at(-1).detail) - 1),
    });
    return details;
  });
  const run = (args = `"${mark}"`) => call('protocol.run', { ticket: 901, args });

  expect(await run()).toMatchObject({ is: 'cancelled' });
  expect(existsSync(mark)).toBe(false);
  await run();
  expect(existsSync(mark)).toBe(true);
  await run();
  await run(`"${mark}" again`);
  const naming = (text) => expect.stringContaining(text);
  expect(await asked.jsonValue()).toEqual([naming(program), naming('mark"'), naming('"again"')]);
});

test('titles stay text in the list, in a search and in the name of a file', async ({ shared }) => {
  const { app, page } = shared;
  await expect(designer.verdict(page)).toBeVisible();
  const suggested = await app.evaluateHandle(({ dialog }) => {
    const names: string[] = [];
    dialog.showSaveDialog = async (_window, { defaultPath }) => {
      names.push(defaultPath);
      return { canceled: true, filePath: '' };
    };
    return names;
  });
  const call = (...args) => page.evaluate((args) => window.levelproof.call(...args), args);
  for (const title of ['a/b', '..', 'CON', '森の道', '=1+1', '<b>', `'); -- "x" OR *`]) {
    await designer.rename(page, title);
    await designer.saved(page);
    await expect(designer.levelList(page).locator('.level-title').first()).toHaveText(title);
    const found = await call('levels.list', { packId: null, query: title, limit: 100 });
    expect(found.value.levels.map((level) => level.title)).toContain(title);
    await call('file.save', { title, label: 'Text', extension: 'txt', content: '' });
    expect((await suggested.jsonValue()).at(-1)).toMatch(/^(?!con\.)[^./\\<>"*]+\.txt$/i);
  }
});
