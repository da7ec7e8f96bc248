import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { Cancelled, InputError } from '../../kit/errors.ts';
import { answer, channels } from './gate.ts';

const pageUrl = 'app://levelproof/index.html';

function gateAt(url = pageUrl) {
  const frame = { url };
  const handler = vi.fn(() => []);
  const gate = { handlers: { 'levels.get': handler }, ownFrame: () => frame, pageUrl };
  const call = (payload, sender = frame) => answer(gate, 'levels.get', sender, payload);
  return { handler, call };
}

const refusal = (cause) => ({ ok: false, is: 'refused', message: expect.stringMatching(cause) });

test.each([pageUrl, `${pageUrl}#pack`])('a valid call from %s is answered', async (url) => {
  const { call, handler } = gateAt(url);
  expect(await call({ ids: ['a'] })).toEqual({ ok: true, value: [] });
  expect(handler).toHaveBeenCalledWith({ ids: ['a'] });
});

test.each([
  ['another frame at our address', pageUrl, { url: pageUrl }],
  ['a frame that has gone', pageUrl, null],
  ['our frame at another address', `${pageUrl}.other`, undefined],
])('%s is refused', async (_name, url, sender) => {
  const { call, handler } = gateAt(url);
  expect(await call({ ids: [] }, sender)).toEqual(refusal(/did not come from/));
  expect(handler).not.toHaveBeenCalled();
});

test.each([
  [{ ids: [7] }, /ids\[0\]/],
  [{ ids: [], path: 'x' }, /path/],
  [undefined, /expected object/],
])('the payload %j is refused with its cause', async (payload, cause) => {
  const { call, handler } = gateAt();
  expect(await call(payload)).toEqual(refusal(cause));
  expect(handler).not.toHaveBeenCalled();
});

test('a pack may have 10,000 stages, and no more', async () => {
  const frame = { url: pageUrl };
  const gate = { handlers: { 'catalogue.apply': () => [] }, ownFrame: () => frame, pageUrl };
  const put = (length) => {
    const pack = { id: 'p', name: 'P', levelIds: Array.from({ length }, (_, id) => `${id}`) };
    return answer(gate, 'catalogue.apply', frame, { changes: [{ type: 'putPack', pack }] });
  };
  expect((await put(10_000)).ok).toBe(true);
  expect(await put(10_001)).toEqual(refusal(/at most 10,000 stages/));
});

test('failures and cancellations come back as values', async () => {
  const { call, handler } = gateAt();
  handler.mockRejectedValueOnce(new InputError('No.')).mockRejectedValueOnce(new Cancelled());
  expect(await call({ ids: [] })).toEqual(refusal(/^No\.$/));
  expect(await call({ ids: [] })).toMatchObject({ ok: false, is: 'cancelled' });
});

test.each(channels)('%s checks its sender and its payload', async (channel) => {
  const frame = { url: pageUrl };
  const handler = vi.fn();
  const gate = { handlers: { [channel]: handler }, ownFrame: () => frame, pageUrl };
  expect(await answer(gate, channel, { url: pageUrl }, null)).toEqual(refusal(/did not come from/));
  // A draft travels as JSON text, which its worker validates.
  const text = channel === 'level.judge' ? [] : ['text'];
  for (const payload of [undefined, 7, ...text, [], { ticket: 'one', theme: 7 }]) {
    expect(await answer(gate, channel, frame, payload)).toEqual(refusal(/Not a valid/));
  }
  expect(handler).not.toHaveBeenCalled();
});

test('nothing listens to the window except through the gate', () => {
  const sources = join(import.meta.dirname, '../..');
  const listeners = readdirSync(sources, { recursive: true, encoding: 'utf8' })
    .filter((name) => /(?<!\.test)\.ts$/.test(name))
    .map((name) => readFileSync(join(sources, name), 'utf8'))
    .flatMap((source) => source.match(/\b(ipcMain|ipc)\.(on|once|handle\w*)\([^;]*/g) ?? []);
  expect(listeners).not.toEqual([]);
  for (const listener of listeners) expect(listener).toMatch(/answer\(.*event\.senderFrame/s);
});
