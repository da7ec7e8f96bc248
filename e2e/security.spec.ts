import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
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
  launch,
}) => {
  const { page } = await launch();
  const globals = await page.evaluate(() =>
    ['require', 'process', 'Buffer', 'module', 'levelproof'].filter((name) => name in window),
  );
  expect(globals).toEqual(['levelproof']);

  const call = (channel, input) =>
    page.evaluate((args) => window.levelproof.call(...args), [channel, input]);
  const refusal = (cause) => ({ ok: false, message: expect.stringContaining(cause) });
  const level = { kind: 'tents', id: 'bad', grid: ['R?'], rowClues: [1], colClues: [0, 1] };
  expect(await call('levels.get', { ids: 7 })).toMatchObject(refusal('"ids"'));
  expect(await call('unlisted', null)).toMatchObject(refusal('no channel'));
  expect(await call('catalogue.apply', { changes: [{ type: 'putLevel', level }] })).toMatchObject(
    refusal('a cell must be'),
  );
  expect(await call('levels.get', { ids: ['bad'] })).toEqual({ ok: true, value: [] });
});

test('the content security policy stops inline script, inline style and eval', async ({
  launch,
}) => {
  const { page } = await launch();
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
