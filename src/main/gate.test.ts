import { expect, test, vi } from 'vitest';
import { Cancelled, InputError } from '../engine/errors.ts';
import { answer } from './gate.ts';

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

test('failures and cancellations come back as values', async () => {
  const { call, handler } = gateAt();
  handler.mockRejectedValueOnce(new InputError('No.')).mockRejectedValueOnce(new Cancelled());
  expect(await call({ ids: [] })).toEqual(refusal(/^No\.$/));
  expect(await call({ ids: [] })).toMatchObject({ ok: false, is: 'cancelled' });
});
