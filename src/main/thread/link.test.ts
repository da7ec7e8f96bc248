import { MessageChannel, Worker } from 'node:worker_threads';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Cancelled, InputError } from '../../kit/errors.ts';
import { FileFault } from '../catalogue/database-faults.ts';
import { link } from './link.ts';

function linkedTo(functions) {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  link(port2, functions);
  return link(port1, {});
}

test('calls arrive in their order', async () => {
  const heard = [];
  const { a, b } = linkedTo({ a: () => heard.push('a'), b: async () => heard.push('b') });
  expect(await Promise.all([b(), a(), b(), a()])).toEqual([1, 2, 3, 4]);
  expect(heard.join('')).toBe('baba');
});

test.each([
  new Cancelled(),
  new InputError('No.', 7),
  new FileFault('full', 'a'),
  new Error('Bug'),
])('%s keeps its kind', async (error) => {
  const caught = await linkedTo({ fail: () => Promise.reject(error) })
    .fail()
    .catch((it) => it);
  expect(caught).toBeInstanceOf(error.constructor);
  expect({ ...caught, message: caught.message }).toMatchObject({
    ...error,
    message: error.message,
  });
});

test.each([
  ['throw new Error("Out of luck")', 'A thread stopped: Out of luck'],
  ['process.exit(3)', 'A thread stopped: it ended with status 3'],
])('a thread that runs %s leaves no call unanswered', async (code, message) => {
  const onEnd = vi.fn();
  await expect(link(new Worker(code, { eval: true }), {}, onEnd).ask()).rejects.toThrow(message);
  expect(onEnd).toHaveBeenCalledOnce();
});
